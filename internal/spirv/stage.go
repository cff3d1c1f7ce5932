package spirv

// A Stage is a stage of a pipeline. Every language names its stages by these.
type Stage uint8

// The stages. Those of a graphics pipeline come in the order in which they run.
const (
	NoStage Stage = iota
	Vertex
	TessControl
	TessEval
	Geometry
	Fragment
	Compute
	Task
	Mesh
	RayGen
	Intersection
	AnyHit
	ClosestHit
	Miss
	Callable
	StageCount // one more than the last stage
)

var stageInfos = [StageCount]struct {
	name  string
	model ExecutionModel
}{
	Vertex:       {"vertex", ExecutionModelVertex},
	TessControl:  {"tess-control", ExecutionModelTessellationControl},
	TessEval:     {"tess-eval", ExecutionModelTessellationEvaluation},
	Geometry:     {"geometry", ExecutionModelGeometry},
	Fragment:     {"fragment", ExecutionModelFragment},
	Compute:      {"compute", ExecutionModelGLCompute},
	Task:         {"task", ExecutionModelTaskEXT},
	Mesh:         {"mesh", ExecutionModelMeshEXT},
	RayGen:       {"raygen", ExecutionModelRayGenerationKHR},
	Intersection: {"intersection", ExecutionModelIntersectionKHR},
	AnyHit:       {"any-hit", ExecutionModelAnyHitKHR},
	ClosestHit:   {"closest-hit", ExecutionModelClosestHitKHR},
	Miss:         {"miss", ExecutionModelMissKHR},
	Callable:     {"callable", ExecutionModelCallableKHR},
}

// String returns the stage's name as the command line spells it, which for NoStage is empty.
func (s Stage) String() string { return stageInfos[s].name }

// Model returns the execution model of the stage's entry points.
func (s Stage) Model() ExecutionModel { return stageInfos[s].model }

// StageNamed returns the stage of that name, or NoStage.
func StageNamed(name string) Stage {
	for s := Vertex; s < StageCount; s++ {
		if s.String() == name {
			return s
		}
	}
	return NoStage
}

// StageOf returns the stage that has an execution model, or NoStage.
func StageOf(model ExecutionModel) Stage {
	switch model {
	case ExecutionModelTaskNV:
		return Task
	case ExecutionModelMeshNV:
		return Mesh
	}
	for s := Vertex; s < StageCount; s++ {
		if s.Model() == model {
			return s
		}
	}
	return NoStage
}

// Stages is a set of stages.
type Stages uint16

// The sets of one stage, and the families.
const (
	InVertex       Stages = 1 << Vertex
	InTessControl  Stages = 1 << TessControl
	InTessEval     Stages = 1 << TessEval
	InGeometry     Stages = 1 << Geometry
	InFragment     Stages = 1 << Fragment
	InCompute      Stages = 1 << Compute
	InTask         Stages = 1 << Task
	InMesh         Stages = 1 << Mesh
	InRayGen       Stages = 1 << RayGen
	InIntersection Stages = 1 << Intersection
	InAnyHit       Stages = 1 << AnyHit
	InClosestHit   Stages = 1 << ClosestHit
	InMiss         Stages = 1 << Miss
	InCallable     Stages = 1 << Callable

	InTessellation = InTessControl | InTessEval
	InWorkgroups   = InCompute | InTask | InMesh
	InRayTracing   = InRayGen | InIntersection | InAnyHit | InClosestHit | InMiss | InCallable
	InAll          = InVertex | InTessellation | InGeometry | InFragment | InWorkgroups | InRayTracing
)

// Has reports whether a stage is in the set.
func (set Stages) Has(s Stage) bool { return set&s.Set() != 0 }

// Set returns the set that has only s.
func (s Stage) Set() Stages { return 1 << s }
