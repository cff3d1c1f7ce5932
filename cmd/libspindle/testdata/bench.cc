// usage: bench FILE...
// Times whichever libshaderc it is run with. For each GLSL file that compiles, it prints the name and the mean
// microseconds of processor time over 20 compiles. That counts all threads, and so Go's collector too.
#include <ctime>
#include <fstream>
#include <iostream>
#include <map>
#include <shaderc/shaderc.hpp>
#include <sstream>

int main(int argc, char **argv) {
	constexpr int rounds = 20;
	const std::map<std::string, shaderc_shader_kind> kinds = {
		{".vert", shaderc_vertex_shader}, {".frag", shaderc_fragment_shader}, {".comp", shaderc_compute_shader}};
	shaderc::Compiler compiler;
	shaderc::CompileOptions options;
	options.SetTargetEnvironment(shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_2);
	for (const std::string &name : std::vector<std::string>(argv + 1, argv + argc)) {
		const std::string source = (std::ostringstream() << std::ifstream(name).rdbuf()).str();
		const shaderc_shader_kind kind = kinds.at(name.substr(name.rfind('.')));
		auto compiles = [&] { return compiler.CompileGlslToSpv(source, kind, "shader", options).GetNumErrors() == 0; };
		if (!compiles()) {
			continue;
		}
		const clock_t start = clock();
		for (int i = 0; i < rounds; i++) {
			compiles();
		}
		std::cout << name << " " << 1e6 * (clock() - start) / CLOCKS_PER_SEC / rounds << "\n";
	}
}
