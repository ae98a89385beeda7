file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(twinscope_ui STATIC ${sources})
twinscope_target(twinscope_ui PRECOMPILE
    <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDialog> <QFutureWatcher> <QHeaderView> <QLabel>
    <QLineEdit> <QListWidget> <QPainter> <QPushButton> <QTableView> <QTimer> <QUndoStack> <random>)
target_include_directories(twinscope_ui PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(twinscope_ui
    PUBLIC twinscope_engines Qt6::Widgets
    PRIVATE Qt6::Charts Qt6::Svg Qt6::PrintSupport Qt6Keychain::Qt6Keychain QCustomPlotQt6::QCustomPlotQt6)
twinscope_spare_optimiser(twinscope_ui)

# The manual and its pictures, under ":/docs".
file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/manual/*.md" "${PROJECT_SOURCE_DIR}/docs/pictures/*.png")
qt_add_resources(twinscope_ui manual PREFIX "/docs" BASE "${PROJECT_SOURCE_DIR}/docs" FILES ${manual})
