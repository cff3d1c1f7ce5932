/* Tests spindle.h, and writes a module to standard output. */
#include <spindle.h>
#include <stdint.h>
#include <string.h>

#include "check.h"

static const char shader[] = "#version 450\n#include \"tint.h\"\n"
	"layout(location = 0) out vec4 color;\nvoid main() { color = tint; }";

static spindle_result *run(
	const char *name, const char *source, const char *options, spindle_read_fn read, void *user
) {
	spindle_request request = {name, source, strlen(source), options, read, user};
	return spindle_compile(&request);
}

static void expect(spindle_result *result, spindle_status status, const char *message) {
	fputs(result->messages, stderr);
	CHECK(result->status == status && strstr(result->messages, message));
	CHECK(result->output_size == 0 && *(const char *)result->output == 0);
	spindle_free(result);
}

static bool read_tint(void *calls, const char *path, const void **data, size_t *size) {
	static const char tint[] = "layout(binding = 3) uniform Paint { vec4 tint; };";
	++*(int *)calls;
	expect(run("inner.wgsl", "fn", NULL, NULL, NULL), SPINDLE_INVALID_SHADER, "inner.wgsl:1:3"); /* It is reentrant. */
	*data = tint;
	*size = strlen(tint);
	return strcmp(path, "lib/tint.h") == 0;
}

int main(void) {
	int calls = 0;
	const char *reflecting = "{\"includeDirs\": [\"lib\"], \"reflect\": true}";
	spindle_result *result = run("a.frag", shader, reflecting, read_tint, &calls);
	CHECK(result->status == SPINDLE_OK && *result->messages == 0 && calls == 2);
	CHECK((uintptr_t)result->output % 4 == 0 && *(const uint32_t *)result->output == 0x07230203);
	CHECK(strstr(result->json, "\"includes\":[\"lib/tint.h\"]") && strstr(result->json, "\"binding\":3"));
	fwrite(result->output, 1, result->output_size, stdout);
	spindle_free(result);

	result = run("a.frag", shader, "{\"includeDirs\": [\"lib\"], \"emit\": \"hlsl\"}", read_tint, &calls);
	CHECK(strlen(result->output) == result->output_size && strstr(result->output, "register(b3"));
	spindle_free(result);

	spindle_request library = {.name = "a.wgsl", .source = "const a=1;", .source_size = 10};
	expect(spindle_check(&library), SPINDLE_OK, "");
	result = spindle_format(&library);
	CHECK(strcmp(result->output, "const a = 1;\n") == 0);
	spindle_free(result);

	expect(run("a.frag", shader, NULL, NULL, NULL), SPINDLE_INVALID_SHADER, "cannot include 'tint.h'");
	expect(run("a.frag", shader, NULL, read_tint, &calls), SPINDLE_INVALID_SHADER, "cannot find the file");
	expect(run("a.frag", shader, "{\"fast\": 1}", NULL, NULL), SPINDLE_INVALID_OPTIONS, "\"fast\"");
	const char *webgl = "{\"emit\": \"essl\", \"emitVersion\": \"300es\"}";
	expect(run("a.comp", "#version 450\nvoid main() {}", webgl, NULL, NULL), SPINDLE_UNSUPPORTED, "compute");
	expect(run(NULL, "", NULL, NULL, NULL), SPINDLE_INVALID_OPTIONS, "language");
	expect(spindle_compile(NULL), SPINDLE_INVALID_OPTIONS, "NULL");
	library.source_size = SIZE_MAX;
	expect(spindle_compile(&library), SPINDLE_INVALID_OPTIONS, "size");
	library.source = NULL;
	expect(spindle_compile(&library), SPINDLE_INVALID_OPTIONS, "NULL");
	spindle_free(NULL);
	return 0;
}
