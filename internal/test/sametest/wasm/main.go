// Command wasm reads a JSON list of shaders, and prints the outcome of each.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"

	"github.com/spindle-gpu/spindle/internal/test/sametest/outcome"
)

func main() {
	var shaders []outcome.Shader
	if err := json.NewDecoder(os.Stdin).Decode(&shaders); err != nil {
		log.Fatal(err)
	}
	for _, s := range shaders {
		fmt.Println(outcome.Of(s))
	}
}
