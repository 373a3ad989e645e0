package workspace

import "golang.org/x/sys/windows"

func init() {
	noSpace = append(noSpace, windows.ERROR_DISK_FULL, windows.ERROR_HANDLE_DISK_FULL, windows.ERROR_DISK_QUOTA_EXCEEDED)
}
