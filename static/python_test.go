package static

import (
	"io/fs"
	"net/http"
	"os"
	"path"
	"testing"
)

func TestPythonsSizeIsThatOfItsFiles(t *testing.T) {
	unpacked := 0
	for _, name := range []string{"pyodide.asm.wasm", "python_stdlib.zip"} {
		url := Path(path.Join(path.Dir(Pyodide), name))
		unpacked += get(url, nil).Body.Len()
		if header := get(url, http.Header{"Accept-Encoding": {"br"}}).Header(); header.Get("Content-Encoding") != "br" || header.Get("Cache-Control") != cacheForever {
			t.Errorf("%s has the headers %v", name, header)
		}
	}
	if got := Python().Unpacked; got != int64(unpacked) {
		t.Errorf("unpackedPython is %d, and the files have %d bytes", got, unpacked)
	}
}

// The embed patterns stop at a depth, which a new folder could pass.
func TestEveryPythonFileIsInTheArchive(t *testing.T) {
	archive, err := PythonLibraries()
	if err != nil {
		t.Fatal(err)
	}
	err = fs.WalkDir(os.DirFS("python"), ".", func(name string, _ fs.DirEntry, err error) error {
		if err == nil && path.Ext(name) == ".py" {
			_, err = fs.Stat(archive, name)
		}
		return err
	})
	if err != nil {
		t.Error(err)
	}
}
