# `twinscope-bench NAME ARGS` runs the half of a benchmark that is ours. Each source registers its own.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(twinscope-bench ${sources})
twinscope_target(twinscope-bench PRECOMPILE <QElapsedTimer>)
target_link_libraries(twinscope-bench PRIVATE twinscope_engines twinscope_simulation)

add_executable(twinscope-bench-slider window/SliderBenchmark.cpp)
twinscope_target(twinscope-bench-slider)
twinscope_spare_optimiser(twinscope-bench-slider)
target_link_libraries(twinscope-bench-slider PRIVATE twinscope_ui twinscope_test_support)

add_executable(twinscope-bench-window window/WindowBenchmark.cpp ../ui/Driver.cpp)
twinscope_target(twinscope-bench-window)
twinscope_spare_optimiser(twinscope-bench-window)
target_link_libraries(twinscope-bench-window PRIVATE twinscope_ui twinscope_test_servers)

add_custom_target(benchmarks DEPENDS twinscope-bench twinscope-bench-slider twinscope-bench-window)
