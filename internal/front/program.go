package front

// A Program carries a recorded guest program from the public package recompiler to the driver, which finishes it.
// Whatever recompiler exported for that purpose would be promised for good, with the IR in its signature. So it
// defines its Program by this type, of which nothing shows.
type Program[Layout any] struct{ lowerer Lowerer[Layout] }

// A Lowerer is what stands behind a Program. Its Layout says where the guest's resources are bound.
type Lowerer[Layout any] interface {
	// Lower adds the program to the job's module. A position in it is a guest address, as source.At makes one.
	Lower(*Job) Layout
	// Release says that the program will never be used again.
	Release()
}

// NewProgram wraps a Lowerer.
func NewProgram[Layout any](l Lowerer[Layout]) *Program[Layout] { return &Program[Layout]{lowerer: l} }

// Open returns what NewProgram was given, or nil if p is not from NewProgram.
func (p *Program[Layout]) Open() Lowerer[Layout] {
	if p == nil {
		return nil
	}
	return p.lowerer
}
