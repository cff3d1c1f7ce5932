/* The types of libshaderc's interface that the library itself needs. Programs use shaderc's own header. */
#ifndef SPINDLE_SHADERC_TYPES_H
#define SPINDLE_SHADERC_TYPES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* What a program's includer answers. An empty name means failure, and the content is then the reason. */
typedef struct {
	const char *name;
	size_t name_size;
	const char *content;
	size_t content_size;
	void *user;
} included;

typedef included *(*resolve_fn)(void *user, const char *name, int type, const char *from, size_t depth);
typedef void (*release_fn)(void *user, included *file);

/* The user's data is an integer, since it need not be an address and Go's collector would take it for one. */
static inline included *call_resolve(resolve_fn f, uintptr_t user, char *name, int type, char *from, size_t depth) {
	return f((void *)user, name, type, from, depth);
}

static inline void call_release(release_fn f, uintptr_t user, included *file) {
	if (f != NULL) {
		f((void *)user, file);
	}
}

/* What a shaderc_compilation_result_t points to. */
typedef struct {
	int status;
	size_t size, errors, warnings;
	char *bytes, *messages;
} compiled;

#endif
