file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(fivefold_tournaments STATIC ${sources})
target_link_libraries(fivefold_tournaments PUBLIC fivefold_engine fivefold_book fivefold_json
  fivefold_system)

fivefold_embed(fivefold_tournaments match_page_style match/report/page/page.css)
fivefold_embed(fivefold_tournaments match_page_script match/report/page/boards.js)
fivefold_embed(fivefold_tournaments match_page_viewer match/report/page/viewer.html)

# Without these, the trainer's square roots and comparisons cannot be vectorised.
file(GLOB training CONFIGURE_DEPENDS learning/training/*.c)
set_source_files_properties(${training} PROPERTIES
  COMPILE_OPTIONS "-fno-math-errno;-fno-trapping-math;-ffinite-math-only;-fno-signed-zeros;-ffp-contract=fast")

# What learning/teacher/native.py loads. It is built only when it is asked for.
if(NOT WIN32)
  set_target_properties(fivefold_tournaments fivefold_system PROPERTIES
    POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
  add_library(fivefold_teacher MODULE EXCLUDE_FROM_ALL
    learning/teacher/course.c learning/teacher/pupil.c)
  target_link_libraries(fivefold_teacher PRIVATE fivefold_tournaments)
  set_target_properties(fivefold_teacher PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
