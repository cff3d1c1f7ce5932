package cpu

// A machine goes through the steps in order, with a set of active lanes. An exit takes lanes out of that set, and
// leaves them waiting at a label further on. A label makes those that wait there the active ones.
//
//	if c { A } else { B }; C         exit to 1 unless c;  A;  exit to 2;  1: B;  exit to 2;  2: C
//
// So lanes that have parted meet again at the end of their region, and each barrier that all reach is reached by all at
// once. Steps are skipped while no lane is active. Only a loop goes back, and it does so until its last lane has left.
//
// The results of an exit are the Params of its label, and its first operands are what it passes to them.

// runExit sends all the active lanes to a label.
func runExit(m *machine, s *step) {
	m.active = m.send(s, m.active)
	m.next = int(s.next)
}

// runExitIf sends those in which the last operand is true.
func runExitIf(m *machine, s *step) { m.exitWhere(s, 1) }

// runExitUnless sends those in which it is false.
func runExitUnless(m *machine, s *step) { m.exitWhere(s, 0) }

func (m *machine) exitWhere(s *step, value uint32) {
	condition := m.registers[s.in[len(s.out)]]
	if condition.isUniform() {
		if condition.at(0) == value {
			runExit(m, s)
		}
		return
	}
	m.active.split(condition, value, m.spare)
	if !m.spare.isEmpty() {
		m.spare = m.send(s, m.spare)
	}
	if m.active.isEmpty() {
		m.next = int(s.next)
	}
}

// send takes a set of lanes to an exit's label, and returns an empty set in its place.
func (m *machine) send(s *step, lanes *laneSet) *laneSet {
	waiting := m.waiting[s.slot]
	if waiting.isEmpty() { // No other lane has a value in the Params yet, so what is uniform stays so.
		m.move(s, lanes)
		m.waiting[s.slot] = lanes
		return waiting
	}
	for i, param := range s.out {
		m.registers[param].blend(m.registers[s.in[i]], lanes)
	}
	waiting.absorb(lanes)
	return lanes
}

func (m *machine) move(s *step, lanes *laneSet) {
	for i, to := range s.out {
		m.registers[to].assign(m.registers[s.in[i]], lanes)
	}
}

// runMove copies each operand to a result.
func runMove(m *machine, s *step) { m.move(s, m.active) }

// runLabel resumes the lanes that wait. No lane is active before it, since every arm ends in an exit.
func runLabel(m *machine, s *step) {
	m.active, m.waiting[s.slot] = m.waiting[s.slot], m.active
	if m.active.isEmpty() {
		m.next = int(s.next)
	}
}

// runRepeat goes back to the start of a loop.
func runRepeat(m *machine, s *step) {
	m.move(s, m.active)
	length := m.next - int(s.next)
	m.next = int(s.next)
	m.spend(length)
}

// runTerminate ends the active lanes for good.
func runTerminate(m *machine, s *step) {
	runDemote(m, s)
	m.active.clear()
	m.next = int(s.next)
}

// runDemote makes helpers of the active lanes.
func runDemote(m *machine, _ *step) {
	for i, lanes := range m.active.bits {
		m.helpers[i] |= lanes
	}
}

func runIsHelper(m *machine, s *step) {
	m.vary(s)
	for _, first := range m.active.blocks {
		for lane := range blockSize {
			m.setResult(s, 0, first+lane, uint32(m.helpers[first/blockSize]>>lane&1))
		}
	}
}
