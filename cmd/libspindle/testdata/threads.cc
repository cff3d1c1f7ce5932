// Compiles 50,000 shaders on 8 threads through both interfaces. Each result must be that of a compile by itself, and
// the process must not grow once it is warm.
#include <malloc.h>
#include <shaderc/shaderc.h>
#include <spindle.h>
#include <unistd.h>

#include <fstream>
#include <string>
#include <thread>
#include <vector>

#include "check.h"

namespace {

constexpr int threadCount = 8;

// compile returns the module of one of several shaders, or for every fourth the messages of a wrong one. The options
// have 8 KiB that nothing uses, so that to keep them would show above the noise of Go's collector.
std::string compile(int shader, bool asShaderc) {
	std::string value = shader % 4 == 0 ? "missing" : std::to_string(shader);
	value.append(8192, ' ');
	std::string source = "#version 450\nlayout(location = 0) out float f;\nvoid main() { f = VALUE; }";
	if (!asShaderc) {
		std::string options = R"({"macros": {"VALUE": ")" + value + R"("}})";
		spindle_request request = {"a.frag", source.data(), source.size(), options.c_str(), nullptr, nullptr};
		spindle_result *result = spindle_compile(&request);
		std::string outcome = std::string(static_cast<const char *>(result->output), result->output_size);
		outcome += result->messages;
		spindle_free(result);
		return outcome;
	}
	shaderc_compiler_t compiler = shaderc_compiler_initialize();
	shaderc_compile_options_t options = shaderc_compile_options_initialize();
	shaderc_compile_options_add_macro_definition(options, "VALUE", 5, value.data(), value.size());
	shaderc_compilation_result_t result = shaderc_compile_into_spv(
		compiler, source.data(), source.size(), shaderc_fragment_shader, "a.frag", "main", options);
	std::string outcome(shaderc_result_get_bytes(result), shaderc_result_get_length(result));
	outcome += shaderc_result_get_error_message(result);
	shaderc_result_release(result);
	shaderc_compile_options_release(options);
	shaderc_compiler_release(compiler);
	return outcome;
}

// residentAfter does some compiles on new threads, and returns the memory that the process then has, in KiB.
long residentAfter(int compiles) {
	std::vector<std::thread> threads;
	for (int shader = 0; shader < threadCount; shader++) {
		threads.emplace_back([=, wanted = std::vector{compile(shader, false), compile(shader, true)}] {
			for (int i = 0; i < compiles / threadCount; i++) {
				CHECK(compile(shader, i % 2) == wanted[i % 2]);
			}
		});
	}
	for (std::thread &thread : threads) {
		thread.join();
	}
	long pages, resident;
	std::ifstream("/proc/self/statm") >> pages >> resident;
	return resident * getpagesize() / 1024;
}

} // namespace

int main() {
	CHECK(compile(1, false) != compile(2, false) && compile(1, true) != compile(2, true));
	long warm = residentAfter(10000);
	size_t warmHeap = mallinfo2().uordblks;
	long last = residentAfter(50000);
	printf("the process has %ld KiB when warm, and %ld KiB after 50,000 more compiles\n", warm, last);
	CHECK(last < warm + 100 * 1024);
	CHECK(mallinfo2().uordblks < warmHeap + 256 * 1024); // The least block for each compile would be three times that.
}
