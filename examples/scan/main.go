// Command scan shows several passes in one submission. It is given the gaps between a million events. A prefix sum
// turns those into the events' times, and a histogram then counts the events in each period. The data stays on the
// device from the first pass to the last.
//
//	go run ./examples/scan
package main

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"

	"github.com/spindle-gpu/spindle/gpu"
)

//go:generate go tool spindle gen -O --gpu -o scan_gen.go scan.wgsl

func main() {
	device, err := gpu.Open()
	if err != nil {
		log.Fatal(err)
	}
	defer device.Close()
	gaps := make([]uint32, 1_000_000)
	for i := range gaps {
		gaps[i] = rand.Uint32N(uint32(2 + i/10_000)) // The events grow rarer.
	}
	counts, err := countEvents(context.Background(), device, gaps, 2_500_000, 10)
	if err != nil {
		log.Print(err)
		return
	}
	fmt.Println(counts)
}

// A scanner has the pipelines of a prefix sum, and the buffers for its totals.
type scanner struct {
	device *gpu.Device
	blocks *ScanScanBlocksPipeline
	add    *ScanAddTotalsPipeline
	totals []*gpu.DeviceBuffer[uint32]
}

func newScanner(device *gpu.Device, constants ScanConstants) (*scanner, error) {
	blocks, err := NewScanScanBlocksPipeline(device, constants)
	if err != nil {
		return nil, err
	}
	add, err := NewScanAddTotalsPipeline(device, constants)
	if err != nil {
		blocks.Close()
		return nil, err
	}
	return &scanner{device: device, blocks: blocks, add: add}, nil
}

// steps returns those that replace each value with the sum of all up to it.
func (s *scanner) steps(values *gpu.DeviceBuffer[uint32]) ([]gpu.Step, error) {
	groups := s.blocks.Groups(values.Len(), 1, 1)
	totals, err := gpu.MakeBuffer[uint32](s.device, groups[0])
	if err != nil {
		return nil, err
	}
	s.totals = append(s.totals, totals)
	first := []gpu.Step{s.blocks.Dispatch(groups, ScanScanBlocksArgs{Values: values, Totals: totals})}
	if totals.Len() == 1 {
		return first, nil
	}
	ofTotals, err := s.steps(totals)
	last := s.add.Dispatch(groups, ScanAddTotalsArgs{Values: values, Totals: totals})
	return append(slices.Concat(first, ofTotals), last), err
}

func (s *scanner) close() {
	s.blocks.Close()
	s.add.Close()
	for _, totals := range s.totals {
		totals.Close()
	}
}

// countEvents returns how many events fall in each of some periods of one length.
func countEvents(ctx context.Context, device *gpu.Device, gaps []uint32, length uint32, periods int) ([]uint32, error) {
	constants := ScanConstants{BlockSize: new(uint32(128)), BinWidth: &length}
	scan, err := newScanner(device, constants)
	if err != nil {
		return nil, err
	}
	defer scan.close()
	histogram, err := NewScanHistogramPipeline(device, constants)
	if err != nil {
		return nil, err
	}
	defer histogram.Close()
	times, err := gpu.NewBuffer(device, gaps)
	if err != nil {
		return nil, err
	}
	defer times.Close()
	bins, err := gpu.MakeBuffer[uint32](device, periods)
	if err != nil {
		return nil, err
	}
	defer bins.Close()

	steps, err := scan.steps(times)
	if err != nil {
		return nil, err
	}
	count := histogram.Dispatch(histogram.Groups(len(gaps), 1, 1), ScanHistogramArgs{Values: times, Bins: bins})
	if err := device.Submit(ctx, append(steps, count)...); err != nil {
		return nil, err
	}
	return bins.Read()
}
