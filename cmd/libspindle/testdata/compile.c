#include <spindle.h>
#include <stdio.h>
#include <string.h>

int main(void) {
	const char *source = "@fragment fn main() -> @location(0) vec4f { return vec4f(1, 0.5, 0, 1); }";
	spindle_request request = {
		.name = "orange.wgsl",
		.source = source,
		.source_size = strlen(source),
		.options = "{\"emit\": \"msl\", \"optimize\": true}",
	};
	spindle_result *result = spindle_compile(&request);
	fputs(result->messages, stderr);
	fwrite(result->output, 1, result->output_size, stdout);
	int status = result->status;
	spindle_free(result);
	return status;
}
