// A client of libshaderc, which knows nothing of Spindle. Its checks hold for libshaderc itself too, except for those
// that the argument "refusals" asks for.
#include <functional>
#include <shaderc/shaderc.hpp>
#include <string>

#include "check.h"

namespace {

using Options = shaderc::CompileOptions;
using Setup = std::function<void(Options &)>;

const shaderc::Compiler compiler;
const std::string version = "#version 450\n";
const std::string empty = version + "void main() {}";
const Setup defaults = [](Options &) {};

bool has(const std::string &text, const std::string &part) { return text.find(part) != std::string::npos; }

shaderc::AssemblyCompilationResult compile(
	const std::string &source, const Setup &setup, shaderc_shader_kind kind = shaderc_fragment_shader
) {
	Options options;
	setup(options);
	Options clone(options);
	options.AddMacroDefinition("main", "not_in_the_clone");
	return compiler.CompileGlslToSpvAssembly(source, kind, "a.frag", "main", clone);
}

// outcome returns the listing or the messages.
std::string outcome(const std::string &source, const Setup &setup, shaderc_shader_kind kind = shaderc_fragment_shader) {
	auto result = compile(source, setup, kind);
	return std::string(result.cbegin(), result.cend()) + result.GetErrorMessage();
}

// brings reports whether a text is in the outcome with an option, and only then.
bool brings(const std::string &text, const std::string &source, const Setup &setup,
	shaderc_shader_kind kind = shaderc_fragment_shader) {
	return has(outcome(source, setup, kind), text) && !has(outcome(source, defaults, kind), text);
}

void testStages() {
	const std::string pragma = version + "#pragma shader_stage(compute)\nvoid main() {}";
	CHECK(has(outcome(empty, defaults, shaderc_vertex_shader), "OpEntryPoint Vertex"));
	CHECK(has(outcome(empty, defaults, shaderc_glsl_default_vertex_shader), "OpEntryPoint Vertex"));
	CHECK(has(outcome(pragma, defaults, shaderc_vertex_shader), "OpEntryPoint Vertex"));
	CHECK(has(outcome(pragma, defaults, shaderc_glsl_default_vertex_shader), "OpEntryPoint GLCompute"));
	CHECK(has(outcome(pragma, defaults, shaderc_glsl_infer_from_source), "OpEntryPoint GLCompute"));
	auto unknown = compile(empty, defaults, shaderc_glsl_infer_from_source);
	CHECK(unknown.GetCompilationStatus() == shaderc_compilation_status_invalid_stage);

	const Setup modern = [](Options &o) {
		o.SetTargetEnvironment(shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_2);
	};
	const std::string rays = "#version 460\n#extension GL_EXT_ray_tracing : require\nvoid main() {}";
	CHECK(has(outcome(rays, modern, shaderc_miss_shader), "OpEntryPoint Miss"));
	CHECK(has(outcome(rays, modern, shaderc_glsl_default_anyhit_shader), "OpEntryPoint AnyHit"));
}

void testDiagnostics() {
	auto wrong = compile(version + "void main() {\nint a = b; }", defaults);
	CHECK(wrong.GetCompilationStatus() == shaderc_compilation_status_compilation_error);
	CHECK(wrong.GetNumErrors() >= 1 && wrong.GetErrorMessage().find("a.frag:3: error: ") == 0);

	const std::string warns = version + "#extension GL_NO_such : warn\nvoid main() {}";
	CHECK(compile(warns, defaults).GetNumWarnings() == 1 && has(outcome(warns, defaults), "a.frag:2: warning: "));
	CHECK(compile(warns, [](Options &o) { o.SetWarningsAsErrors(); }).GetNumErrors() == 1);
	auto quiet = compile(warns, [](Options &o) {
		o.SetWarningsAsErrors();
		o.SetSuppressWarnings();
	});
	CHECK(quiet.GetCompilationStatus() == shaderc_compilation_status_success && quiet.GetErrorMessage().empty());
}

struct Includer : Options::IncluderInterface {
	static inline std::string asked;
	static inline int held = 0;

	shaderc_include_result *GetInclude(
		const char *name, shaderc_include_type type, const char *from, size_t depth
	) override {
		asked += std::string(name) + " " + std::to_string(type) + " " + from + " " + std::to_string(depth) + ";";
		held++;
		if (name == std::string("outer")) {
			return new shaderc_include_result{"pack/outer", 10, "#include <inner>\n", 17, nullptr};
		}
		if (name == std::string("inner")) {
			return new shaderc_include_result{"pack/inner", 10, "void main() {}\n", 15, nullptr};
		}
		return new shaderc_include_result{"", 0, "not in the pack", 15, nullptr};
	}

	void ReleaseInclude(shaderc_include_result *file) override {
		held--;
		delete file;
	}
};

void testIncludes() {
	const Setup includer = [](Options &o) { o.SetIncluder(std::make_unique<Includer>()); };
	CHECK(brings("OpEntryPoint", version + "#include \"outer\"\n", includer));
	CHECK(Includer::asked.find("outer 0 a.frag 1;inner 1 pack/outer 2;") == 0);
	CHECK(brings("not in the pack", version + "#include \"lost\"\n", includer));
	CHECK(Includer::held == 0);
}

void testOptions() {
	const std::string out = version + "layout(location = 0) out vec4 color;\n";
	const std::string block = out + "layout(binding = 1) uniform U { vec4 tint; };\n";
	const std::string paint = block + "void main() { color = max(tint, 0.5); }";
	const Setup optimize = [](Options &o) { o.SetOptimizationLevel(shaderc_optimization_level_performance); };

	CHECK(brings(" 0.125", out + "void main() { color = vec4(A); }", [](Options &o) {
		o.AddMacroDefinition("A", "0.5");
		o.AddMacroDefinition("A", "0.125");
	}));
	CHECK(has(outcome(paint, defaults), "OpName") && !has(outcome(paint, optimize), "OpName"));
	CHECK(brings("OpLine", paint, [](Options &o) { o.SetGenerateDebugInfo(); }));
	CHECK(brings("NMax", paint, [](Options &o) { o.SetNanClamp(true); }));
	CHECK(brings("Version: 1.2", paint, [](Options &o) { o.SetTargetSpirv(shaderc_spirv_version_1_2); }));
	CHECK(brings("OpDemoteToHelperInvocation", version + "void main() { discard; }", [](Options &o) {
		o.SetTargetEnvironment(shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_3);
	}));
	CHECK(brings("OriginLowerLeft", paint, [](Options &o) { o.SetTargetEnvironment(shaderc_target_env_opengl, 0); }));
	CHECK(brings("OpEntryPoint", "void main() {}", [](Options &o) {
		o.SetForcedVersionProfile(310, shaderc_profile_es);
	}));
	CHECK(brings("Binding 41", paint, [](Options &o) { o.SetBindingBase(shaderc_uniform_kind_buffer, 40); }));
	CHECK(brings("Binding 21", paint, [](Options &o) {
		o.SetBindingBaseForStage(shaderc_fragment_shader, shaderc_uniform_kind_buffer, 20);
		o.SetBindingBaseForStage(shaderc_vertex_shader, shaderc_uniform_kind_buffer, 30);
	}));
	CHECK(brings("Binding 7", out + "uniform sampler s;\nuniform texture2D t;\n"
		"void main() { color = texture(sampler2D(t, s), vec2(0)); }", [](Options &o) {
		o.SetAutoBindUniforms(true);
		o.SetBindingBase(shaderc_uniform_kind_sampler, 7);
	}));
	CHECK(brings("Location 0", version + "out vec4 c;\nvoid main() { c = vec4(1); }", [](Options &o) {
		o.SetAutoMapLocations(true);
	}));
	CHECK(brings("gl_DefaultUniformBlock", out + "uniform vec4 tint;\nvoid main() { color = tint; }", [](Options &o) {
		o.SetAutoBindUniforms(true);
		o.SetVulkanRulesRelaxed(true);
	}));
	const std::string apart = out + "layout(binding = 0) uniform texture2D t;\nlayout(binding = 1) uniform sampler s;\n"
		"void main() { color = texture(sampler2D(t, s), vec2(0)); }";
	CHECK(has(outcome(apart, defaults), "Binding 1"));
	const std::string combined = outcome(apart, [](Options &o) { o.SetAutoSampledTextures(true); });
	CHECK(has(combined, "Binding 0") && !has(combined, "Binding 1"));

	CHECK(!has(outcome(block + "void main() {}", optimize), "Binding 1"));
	CHECK(has(outcome(block + "void main() {}", [&](Options &o) {
		optimize(o);
		o.SetPreserveBindings(true);
	}), "Binding 1"));

	const Setup hlsl = [](Options &o) { o.SetSourceLanguage(shaderc_source_language_hlsl); };
	const std::string position = "float4 main(half4 p : P) : SV_Position { return p * p; }";
	CHECK(brings("OpEntryPoint Vertex", position, hlsl, shaderc_vertex_shader));
	const std::string plain = outcome(position, hlsl, shaderc_vertex_shader);
	const std::string changed = outcome(position, [&](Options &o) {
		hlsl(o);
		o.SetInvertY(true);
		o.SetHlsl16BitTypes(true);
	}, shaderc_vertex_shader);
	CHECK(has(changed, "OpFNegate") && has(changed, "OpTypeFloat 16"));
	CHECK(!has(plain, "OpFNegate") && !has(plain, "OpTypeFloat 16"));
}

void testLimits() {
	auto wide = [](const std::string &z) {
		return version + "layout(local_size_z = " + z + ") in;\nshared int a;\n"
			"void main() { a = gl_MaxComputeWorkGroupSize.z; }";
	};
	const Setup deep = [](Options &o) { o.SetLimit(shaderc_limit_max_compute_work_group_size_z, 321); };
	CHECK(brings(" 321\n", wide("100"), deep, shaderc_compute_shader));
	CHECK(compile(wide("322"), deep, shaderc_compute_shader).GetNumErrors() > 0);

	auto shifted = [](const std::string &offset) {
		return version + "layout(binding = 0) uniform sampler2D s;\nlayout(location = 0) out vec4 color;\n"
			"void main() { color = textureOffset(s, vec2(0), ivec2(" + offset + ")); }";
	};
	const Setup far = [](Options &o) {
		o.SetLimit(shaderc_limit_min_program_texel_offset, -32);
		o.SetLimit(shaderc_limit_max_program_texel_offset, 31);
	};
	CHECK(brings("ConstOffset", shifted("-32, 31"), far));
	CHECK(compile(shifted("-33"), far).GetNumErrors() > 0 && compile(shifted("32"), far).GetNumErrors() > 0);
}

void testOtherTasks() {
	auto text = compiler.PreprocessGlsl(version + "#define A 42\nint a = A;", shaderc_vertex_shader, "a", Options());
	CHECK(has(std::string(text.cbegin(), text.cend()), "int a = 42;"));

	auto assembled = compiler.AssembleToSpv(outcome(empty, defaults));
	CHECK(assembled.GetCompilationStatus() == shaderc_compilation_status_success && *assembled.cbegin() == 0x07230203);
	CHECK(compiler.AssembleToSpv("OpNothing").GetCompilationStatus() == shaderc_compilation_status_invalid_assembly);

	auto module = compiler.CompileGlslToSpv(empty, shaderc_compute_shader, "a");
	CHECK(module.cbegin()[0] == 0x07230203 && module.cbegin()[1] == 0x10000);

	int number = 0;
	shaderc_profile profile;
	CHECK(shaderc_parse_version_profile("310es", &number, &profile) && number == 310 && profile == shaderc_profile_es);
	CHECK(shaderc_parse_version_profile("140", &number, &profile) && profile == shaderc_profile_none);
	CHECK(!shaderc_parse_version_profile("451", &number, &profile));
	CHECK(!shaderc_parse_version_profile("450x", &number, &profile));
	unsigned spirv, revision;
	shaderc_get_spv_version(&spirv, &revision);
	CHECK(spirv == 0x10600);
}

bool refuses(const std::string &option, const Setup &setup) {
	auto result = compile(empty, setup);
	return result.GetCompilationStatus() == shaderc_compilation_status_configuration_error &&
		result.GetNumErrors() == 1 && has(result.GetErrorMessage(), "shaderc_compile_options_set_" + option);
}

void testRefusals() {
	CHECK(refuses("limit", [](Options &o) { o.SetLimit(shaderc_limit_max_lights, 4); }));
	CHECK(refuses("hlsl_io_mapping", [](Options &o) { o.SetHlslIoMapping(true); }));
	CHECK(refuses("hlsl_offsets", [](Options &o) { o.SetHlslOffsets(true); }));
	CHECK(refuses("hlsl_functionality1", [](Options &o) {
		o.SetSourceLanguage(shaderc_source_language_hlsl);
		o.SetHlslFunctionality1(true);
	}));
	CHECK(refuses("hlsl_register_set_and_binding", [](Options &o) { o.SetHlslRegisterSetAndBinding("t0", "1", "2"); }));
	CHECK(refuses("hlsl_register_set_and_binding_for_stage", [](Options &o) {
		o.SetHlslRegisterSetAndBindingForStage(shaderc_vertex_shader, "t0", "1", "2");
	}));
	CHECK(refuses("target_env", [](Options &o) { o.SetTargetEnvironment(shaderc_target_env_opengl_compat, 0); }));
	CHECK(refuses("target_env", [](Options &o) { o.SetTargetEnvironment(shaderc_target_env_vulkan, 7); }));
	CHECK(refuses("target_spirv", [](Options &o) { o.SetTargetSpirv(shaderc_spirv_version(0x10900)); }));
	CHECK(refuses("binding_base", [](Options &o) { o.SetBindingBase(shaderc_uniform_kind(7), 1); }));
	CHECK(refuses("max_id_bound", [](Options &o) {
		o.SetOptimizationLevel(shaderc_optimization_level_size);
		o.SetMaxIdBound(2);
	}));
}

} // namespace

int main(int argc, char **argv) {
	testStages();
	testDiagnostics();
	testIncludes();
	testOptions();
	testLimits();
	testOtherTasks();
	if (argc > 1 && argv[1] == std::string("refusals")) {
		testRefusals();
	}
}
