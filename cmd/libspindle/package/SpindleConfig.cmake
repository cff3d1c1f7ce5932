# Spindle's package for find_package(Spindle).
#
#   Spindle::spindle  the shared library, with spindle.h
#   Spindle::static   the static library, with spindle.h
#   Spindle::command  the spindle command
#   spindle_add_shaders, which compiles shaders as part of the build

cmake_policy(VERSION 3.21...4.0)

if(NOT TARGET Spindle::command)
	get_filename_component(_spindle_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

	add_executable(Spindle::command IMPORTED)
	set_target_properties(Spindle::command PROPERTIES IMPORTED_LOCATION "${_spindle_prefix}/bin/spindle")

	add_library(Spindle::spindle SHARED IMPORTED)
	set_target_properties(Spindle::spindle PROPERTIES
		IMPORTED_LOCATION "${_spindle_prefix}/lib/@SHARED@"
		INTERFACE_INCLUDE_DIRECTORIES "${_spindle_prefix}/include")

	add_library(Spindle::static STATIC IMPORTED)
	set_target_properties(Spindle::static PROPERTIES
		IMPORTED_LOCATION "${_spindle_prefix}/lib/libspindle.a"
		INTERFACE_INCLUDE_DIRECTORIES "${_spindle_prefix}/include"
		INTERFACE_LINK_LIBRARIES -pthread)

	unset(_spindle_prefix)
endif()

# spindle_add_shaders(TARGET SOURCES FILE... [EMIT LANGUAGE] [OUTPUT_DIR FOLDER] [OUTPUTS VARIABLE]
#                     [INCLUDE_DIRS FOLDER...] [DEFINES NAME[=VALUE]...] [FLAGS FLAG...])
#
# Adds a target that compiles each file to OUTPUT_DIR/FILE.spv, or to text with the extension of the language. A shader
# is compiled again when it changes or when a file that it includes does.
function(spindle_add_shaders target)
	cmake_parse_arguments(PARSE_ARGV 1 arg "" "EMIT;OUTPUT_DIR;OUTPUTS" "SOURCES;INCLUDE_DIRS;DEFINES;FLAGS")
	if(arg_UNPARSED_ARGUMENTS OR NOT arg_SOURCES)
		message(FATAL_ERROR "spindle_add_shaders takes a target's name, and then SOURCES and at least one file")
	endif()
	if(NOT arg_OUTPUT_DIR)
		set(arg_OUTPUT_DIR "${target}")
	endif()
	cmake_path(ABSOLUTE_PATH arg_OUTPUT_DIR BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)

	set(flags ${arg_FLAGS})
	set(extension spv)
	if(arg_EMIT)
		list(APPEND flags --emit "${arg_EMIT}")
		string(REPLACE msl metal extension "${arg_EMIT}")
		string(REPLACE essl glsl extension "${extension}")
	endif()
	foreach(folder IN LISTS arg_INCLUDE_DIRS)
		cmake_path(ABSOLUTE_PATH folder NORMALIZE)
		list(APPEND flags -I "${folder}")
	endforeach()
	foreach(macro IN LISTS arg_DEFINES)
		list(APPEND flags -D "${macro}")
	endforeach()

	set(outputs "")
	foreach(source IN LISTS arg_SOURCES)
		cmake_path(ABSOLUTE_PATH source NORMALIZE)
		cmake_path(GET source FILENAME name)
		set(output "${arg_OUTPUT_DIR}/${name}.${extension}")
		if(output IN_LIST outputs)
			message(FATAL_ERROR "spindle_add_shaders: two sources are named ${name}, so they would share ${output}")
		endif()
		add_custom_command(
			OUTPUT "${output}"
			COMMAND "${CMAKE_COMMAND}" -E make_directory "${arg_OUTPUT_DIR}"
			COMMAND Spindle::command compile ${flags} --depfile "${output}.d" -o "${output}" "${source}"
			DEPENDS "${source}" Spindle::command
			DEPFILE "${output}.d"
			COMMENT "Compiling shader ${name}"
			VERBATIM)
		list(APPEND outputs "${output}")
	endforeach()
	add_custom_target("${target}" ALL DEPENDS ${outputs})
	if(arg_OUTPUTS)
		set("${arg_OUTPUTS}" "${outputs}" PARENT_SCOPE)
	endif()
endfunction()
