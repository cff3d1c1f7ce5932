cmake_minimum_required(VERSION 3.21)
project(game C)

find_package(Spindle REQUIRED)
add_executable(game ../compile.c)
target_link_libraries(game Spindle::spindle)
spindle_add_shaders(shaders SOURCES shaders/sky.frag INCLUDE_DIRS shaders/lib DEFINES FOG=0.5 FLAGS -O)

add_executable(static_game ../compile.c)
target_link_libraries(static_game Spindle::static)
spindle_add_shaders(metal SOURCES shaders/sky.frag INCLUDE_DIRS shaders/lib DEFINES FOG=0.25
	EMIT msl OUTPUT_DIR apple OUTPUTS texts)
file(WRITE "${CMAKE_BINARY_DIR}/outputs.txt" "${texts}")
