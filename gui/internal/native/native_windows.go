package native

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"unicode/utf16"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	comdlg32             = windows.NewLazySystemDLL("comdlg32.dll")
	getOpenFileName      = comdlg32.NewProc("GetOpenFileNameW")
	getSaveFileName      = comdlg32.NewProc("GetSaveFileNameW")
	commDlgExtendedError = comdlg32.NewProc("CommDlgExtendedError")

	shell32             = windows.NewLazySystemDLL("shell32.dll")
	shBrowseForFolder   = shell32.NewProc("SHBrowseForFolderW")
	shGetPathFromIDList = shell32.NewProc("SHGetPathFromIDListW")

	sendMessage = windows.NewLazySystemDLL("user32.dll").NewProc("SendMessageW")
)

// wide returns a text as Windows takes it. Unlike windows.UTF16PtrFromString, it lets a filter have
// zeros between its parts.
func wide(text string) *uint16 { return &utf16.Encode([]rune(text + "\x00"))[0] }

// Alert shows a message.
func Alert(title, text string) error {
	_, err := windows.MessageBox(0, wide(text), wide(title), windows.MB_OK|windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
	return err
}

// CanAsk reports whether the system has file dialogs.
func CanAsk() bool { return true }

// Ask shows a file dialog. Windows turns its owner off meanwhile, so nothing else can end it.
func Ask(_ context.Context, q Question) (path string, err error) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	const alreadyDone = windows.Errno(windows.S_FALSE)
	if err := windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED|windows.COINIT_DISABLE_OLE1DDE); err != nil && !errors.Is(err, alreadyDone) {
		return "", err
	}
	defer windows.CoUninitialize()
	if q.Purpose == Folder {
		return askFolder(q)
	}
	return askFile(q)
}

// openFileName is OPENFILENAMEW.
type openFileName struct {
	size                         uint32
	owner, instance              uintptr
	filter, customFilter         *uint16
	maxCustomFilter, filterIndex uint32
	file                         *uint16
	maxFile                      uint32
	fileTitle                    *uint16
	maxFileTitle                 uint32
	initialDir, title            *uint16
	flags                        uint32
	fileOffset, fileExtension    uint16
	defaultExtension             *uint16
	customData, hook             uintptr
	templateName                 *uint16
	_                            uintptr
	_, flagsEx                   uint32
}

func askFile(q Question) (string, error) {
	const overwritePrompt, hideReadOnly, noChangeDir, pathMustExist, fileMustExist, explorer = 0x2, 0x4, 0x8, 0x800, 0x1000, 0x80000
	path := make([]uint16, windows.MAX_LONG_PATH)
	copy(path[:len(path)-1], utf16.Encode([]rune(q.Name)))
	request := openFileName{
		owner: q.Owner, title: wide(q.Title), initialDir: wide(q.Folder), file: &path[0], maxFile: uint32(len(path)),
		filter: wide(q.patterns(", ") + "\x00" + q.patterns(";") + "\x00" + q.AllFiles + "\x00*.*\x00"),
		flags:  explorer | hideReadOnly | noChangeDir | pathMustExist,
	}
	request.size = uint32(unsafe.Sizeof(request))
	show := getOpenFileName
	if q.Purpose == Save {
		show = getSaveFileName
		request.flags |= overwritePrompt
		request.defaultExtension = wide(strings.TrimPrefix(q.Extensions[0], "."))
	} else {
		request.flags |= fileMustExist
	}
	if chosen, _, _ := show.Call(uintptr(unsafe.Pointer(&request))); uint32(chosen) != 0 {
		return windows.UTF16ToString(path), nil
	}
	if code, _, _ := commDlgExtendedError.Call(); uint32(code) != 0 {
		return "", fmt.Errorf("%s failed with %#x", show.Name, code)
	}
	return "", ErrCancelled
}

// browseInfo is BROWSEINFOW.
type browseInfo struct {
	owner, root        uintptr
	displayName, title *uint16
	flags              uint32
	callback           uintptr
	start              *uint16 // handed to the callback
	image              int32
}

// selectStart opens the tree of folders at the one that it is handed.
var selectStart = windows.NewCallback(func(dialog, message, _, start uintptr) uintptr {
	const initialized, setSelection, byPath = 1, 0x467, 1
	if uint32(message) == initialized {
		_, _, _ = sendMessage.Call(dialog, setSelection, byPath, start) // or else the tree starts at its top
	}
	return 0
})

func askFolder(q Question) (string, error) {
	const onlyFileSystem, editBox, newStyle = 0x1, 0x10, 0x40
	path := make([]uint16, windows.MAX_PATH)
	request := browseInfo{
		owner: q.Owner, displayName: &path[0], title: wide(q.Title), flags: onlyFileSystem | editBox | newStyle,
		callback: selectStart, start: wide(q.Folder),
	}
	item, _, _ := shBrowseForFolder.Call(uintptr(unsafe.Pointer(&request)))
	if item == 0 {
		return "", ErrCancelled
	}
	defer windows.CoTaskMemFree(*(*unsafe.Pointer)(unsafe.Pointer(&item))) // the memory is not Go's
	if found, _, _ := shGetPathFromIDList.Call(item, uintptr(unsafe.Pointer(&path[0]))); uint32(found) == 0 {
		return "", errors.New("the chosen folder has no path")
	}
	return windows.UTF16ToString(path), nil
}
