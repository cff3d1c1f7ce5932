/* Spindle, a shader compiler, as a C library.
 *
 * Ownership has one rule. What you pass stays yours, and the library keeps none of it once the call has returned.
 * What the library returns is good until you give it to spindle_free.
 *
 * There is nothing to set up or shut down. Any number of threads may call any function at the same time. */
#ifndef SPINDLE_H
#define SPINDLE_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Looks for a file that a shader includes. If there is one at the path, it sets *data and *size and returns true.
 * The bytes must last until the callback is called again or the request ends. The callback runs on the thread that
 * made the request. It may call the library, and it must not throw an exception or longjmp. */
typedef bool (*spindle_read_fn)(void *user, const char *path, const void **data, size_t *size);

/* A shader, and what to do with it. Set what you do not need to zero. */
typedef struct spindle_request {
	/* The name is for diagnostics. Its extension tells the language and a GLSL shader's stage, unless the options or
	 * the source's magic number do. */
	const char *name;
	const void *source;
	size_t source_size;
	/* A JSON object such as {"emit": "msl", "optimize": true}. NULL asks for SPIR-V for Vulkan 1.1. */
	const char *options;
	/* The library reads no file but through this callback, which is given user. */
	spindle_read_fn read;
	void *user;
} spindle_request;

/* These are the exit statuses of the spindle command. */
typedef enum spindle_status {
	SPINDLE_OK = 0,
	SPINDLE_INVALID_SHADER = 1,  /* The shader is wrong, or past a limit. */
	SPINDLE_INVALID_OPTIONS = 2, /* The request is wrong. */
	SPINDLE_UNSUPPORTED = 3,     /* The shader needs something that Spindle or the output lacks. */
	SPINDLE_INTERNAL_FAULT = 4   /* Spindle has a bug. */
} spindle_status;

/* The outcome of a request. None of its pointers is NULL. */
typedef struct spindle_result {
	spindle_status status;
	/* SPIR-V, which is aligned for uint32_t, or text. A zero byte follows it, which the size does not count. */
	const void *output;
	size_t output_size;
	/* The errors and warnings as the command prints them, or "". */
	const char *messages;
	/* A JSON object with the diagnostics, the includes, the reflection, and the slots of a text. */
	const char *json;
} spindle_result;

/* Compiles a shader in any input language to any output. Like the other functions, it never returns NULL. */
spindle_result *spindle_compile(const spindle_request *request);

/* Gives the language's verdict on a shader, and no output. */
spindle_result *spindle_check(const spindle_request *request);

/* Lays out a shader in WGSL or WESL. It takes no options. */
spindle_result *spindle_format(const spindle_request *request);

/* Frees a result and all that it points to. It does nothing with NULL. */
void spindle_free(spindle_result *result);

#ifdef __cplusplus
}
#endif

#endif
