lens_library(lens_driver
    SOURCES compiler_pool.cpp folder_reader.cpp headers.cpp host_files.cpp lacks.cpp open.cpp partial_program.cpp
        project.cpp sdk.cpp session.cpp text_decoding.cpp units.cpp
        snippet/arrangement.cpp snippet/classify.cpp snippet/completer.cpp snippet/crowded_lines.cpp
        snippet/draft.cpp snippet/imports.cpp
        snippet/outline.cpp snippet/shape.cpp snippet/tokens.cpp snippet/typography.cpp
        xcode/plist.cpp xcode/target.cpp
    PUBLIC lens_compiler_protocol lens_image lens_lesson lens_system lens_trace
    PRIVATE fmt::fmt Threads::Threads)
target_link_libraries(lens_driver INTERFACE lens_sdk)
