package judge

import (
	"archive/zip"
	"bytes"
	"io"
	"time"
)

// A File is one file of a test suite. A test is a pair, such as NAME.in and NAME.out.
type File struct {
	Name string
	Data string
}

// Zip returns files as a zip archive. The same files give the same bytes.
func Zip(files []File) ([]byte, error) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, f := range files {
		header := &zip.FileHeader{Name: f.Name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		entry, err := w.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := io.WriteString(entry, f.Data); err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return archive.Bytes(), err
}
