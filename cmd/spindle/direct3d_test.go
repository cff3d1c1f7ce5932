package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/cmd/internal/cmdtest"
	"github.com/spindle-gpu/spindle/internal/test/d3dtest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// storeOne is a compute shader for one thread, which has dcl_uav_raw u2 and then store_raw u2.x, l(0), l(1).
var storeOne = string(d3dtest.Container(d3dtest.Part{Tag: "SHEX", Data: d3dtest.Bytes(
	0x50050, 16, 0x400009b, 1, 1, 1, 0x300009d, 0x11e000, 2, 0x70000a6, 0x11e012, 2, 0x4001, 0, 0x4001, 1,
)}))

func TestDirect3D(t *testing.T) {
	cmdtest.InFolder(t, "a.cso", storeOne, "cut.dxbc", storeOne[:60], "shift.json", `{"shift": {"u": 10}}`,
		"typo.json", `{"shfit": {}}`, "zero.json", `{"shift": {"t": 0}}`,
		"ranges.json", `{"ranges": [{"class": "u", "set": 1, "binding": 40}]}`)
	for flags, want := range map[string]string{
		"": "Binding 162", "--shift u=0": "Binding 2", "--direct3d zero.json": "Binding 2",
		"--shift t=1,u=20": "Binding 22", "--direct3d shift.json": "Binding 12",
		"--direct3d shift.json --shift u=30": "Binding 32", "--direct3d ranges.json --shift u=30": "Binding 42",
	} {
		command(t, 0, "", "compile a.cso -o a.spv "+flags)
		listing, _ := command(t, 0, "", "dis a.spv")
		cmdtest.Contains(t, listing, want+"\n")
	}
	listing, _ := command(t, 0, "", "dis a.cso")
	cmdtest.Contains(t, listing, "store_raw u2.x, l(0), l(1)\n")
	listing, _ = command(t, 0, "", "reflect a.cso --shift u=20")
	cmdtest.Contains(t, listing, "u2 (u2, space 0)")
	_, message := command(t, 1, "", "compile cut.dxbc")
	cmdtest.Contains(t, message, "cut.dxbc: error: SHEX part, offset 0x3c: the data ends")
	for flags, want := range map[string]string{
		"--shift x=1":          "not x=1",
		"--direct3d typo.json": `unknown field "shfit"`,
		"--direct3d none.json": "cannot read",
	} {
		_, message := command(t, 2, "", "compile a.cso "+flags)
		cmdtest.Contains(t, message, want)
	}
}

func TestDirect3DOptionsInTheManual(t *testing.T) {
	page := testenv.Read(t, filepath.Join(testenv.Root(), "docs", "direct3d.md"))
	_, example, _ := strings.Cut(page, "```json layout.json")
	example, _, _ = strings.Cut(example, "```")
	cmdtest.InFolder(t, "a.cso", storeOne, "layout.json", example)
	command(t, 0, "", "compile a.cso --direct3d layout.json")
	listing, _ := command(t, 0, "", "dis a.spv")
	cmdtest.Contains(t, listing, "Binding 162\n")
}
