package engine

import (
	"archive/zip"
	"io"
)

// Archive adds the catalog and the tables' files to a zip. PyIceberg opens the
// tables when it runs in the unzipped folder.
func (w *Warehouse) Archive(zw *zip.Writer) error {
	names, err := w.listFiles()
	if w.hasCatalog() {
		names = append(names, CatalogFile)
	}
	for i := 0; i < len(names) && err == nil; i++ {
		err = w.archiveFile(zw, names[i])
	}
	return err
}

func (w *Warehouse) archiveFile(zw *zip.Writer, name string) error {
	file, err := w.root.Open(name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: info.ModTime()}
	header.SetMode(0o644)
	entry, err := zw.CreateHeader(header)
	if err != nil {
		return err
	}
	_, err = io.Copy(entry, file)
	return err
}
