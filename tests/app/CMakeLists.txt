twinscope_tests(app_tests LINK twinscope_test_servers)
target_compile_definitions(app_tests PRIVATE TWINSCOPE_CLI="$<TARGET_FILE:twinscope-cli>")
add_dependencies(app_tests twinscope-cli)
