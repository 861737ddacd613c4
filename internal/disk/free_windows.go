package disk

import "golang.org/x/sys/windows"

// Free returns how many bytes can still be written in a folder, if the system will say.
func Free(folder string) (bytes uint64, known bool) {
	name, err := windows.UTF16PtrFromString(folder)
	if err == nil {
		err = windows.GetDiskFreeSpaceEx(name, &bytes, nil, nil)
	}
	return bytes, err == nil
}
