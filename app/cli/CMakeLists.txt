# What the command line shares with objc-lens-window.
lens_library(lens_cli_options
    SOURCES program_options.cpp report.cpp
    PUBLIC lens_driver
    PRIVATE fmt::fmt)

lens_executable(objc-lens
    SOURCES commands.cpp main.cpp printing.cpp
    PRIVATE fmt::fmt lens_cli_options lens_findings lens_narration nlohmann_json::nlohmann_json)
target_compile_definitions(objc-lens PRIVATE LENS_VERSION="${PROJECT_VERSION}")
add_dependencies(objc-lens lens_compiled_lessons)
