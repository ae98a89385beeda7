twinscope_tests(ui_tests LINK twinscope_test_servers twinscope_ui PRECOMPILE <QApplication>)
