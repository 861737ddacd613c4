package printer

import (
	"context"
	"errors"
	"image"
	"runtime"
	"slices"
	"unsafe"

	"golang.org/x/sys/windows"

	"arbitro/internal/msg"
	"arbitro/internal/paper"
)

var (
	winspool           = windows.NewLazySystemDLL("winspool.drv")
	enumPrinters       = winspool.NewProc("EnumPrintersW")
	getDefaultPrinter  = winspool.NewProc("GetDefaultPrinterW")
	openPrinter        = winspool.NewProc("OpenPrinterW")
	closePrinter       = winspool.NewProc("ClosePrinter")
	documentProperties = winspool.NewProc("DocumentPropertiesW")

	gdi           = windows.NewLazySystemDLL("gdi32.dll")
	createDC      = gdi.NewProc("CreateDCW")
	deleteDC      = gdi.NewProc("DeleteDC")
	getDeviceCaps = gdi.NewProc("GetDeviceCaps")
	startDoc      = gdi.NewProc("StartDocW")
	endDoc        = gdi.NewProc("EndDoc")
	abortDoc      = gdi.NewProc("AbortDoc")
	startPage     = gdi.NewProc("StartPage")
	endPage       = gdi.NewProc("EndPage")
	stretchDIBits = gdi.NewProc("StretchDIBits")
)

// System returns Windows' spooler. Windows cannot print a PDF by itself, so each page goes to the
// printer's driver as an image.
func System() Service { return spooler{} }

type spooler struct{}

// The structures of Windows' API.
type (
	printerInfo4 struct {
		name, server *uint16
		attributes   uint32
	}
	docInfo struct {
		size                   int32
		name, output, datatype *uint16
		kind                   uint32
	}
	bitmapInfoHeader struct {
		size             uint32
		width, height    int32
		planes, bitCount uint16
		_                [6]uint32
	}
	// devMode is the start of a DEVMODEW.
	devMode struct {
		_                      [32 + 4]uint16
		fields                 uint32
		orientation, paperSize int16
		_                      [3]int16
		copies                 int16
		_                      [3]int16
		duplex                 int16
	}
)

// call calls a function that returns a positive int when it succeeds.
//
//go:uintptrescapes
func call(function *windows.LazyProc, arguments ...uintptr) error {
	result, _, cause := function.Call(arguments...)
	switch {
	case int32(result) > 0:
		return nil
	case errors.Is(cause, windows.ERROR_SUCCESS):
		return windows.ERROR_GEN_FAILURE
	}
	return cause
}

func (spooler) Printers(context.Context) ([]Printer, error) {
	const localAndConnected, level = 0x2 | 0x4, 4 // the level that asks no printer anything
	var needed, count uint32
	list := make([]printerInfo4, 1) // and after them, the names that they point to
	for {
		size := uintptr(len(list)) * unsafe.Sizeof(list[0])
		err := call(enumPrinters, localAndConnected, 0, level, uintptr(unsafe.Pointer(&list[0])), size,
			uintptr(unsafe.Pointer(&needed)), uintptr(unsafe.Pointer(&count)))
		if err == nil {
			break
		}
		if uintptr(needed) <= size {
			return nil, msg.Storage(msg.Key("printer.no_service").Str("Cause", err.Error()), err)
		}
		// The memory must not be typed as pointers, since most of it will hold text.
		words := make([]uint64, needed/8+4)
		list = unsafe.Slice((*printerInfo4)(unsafe.Pointer(&words[0])), uintptr(len(words))*8/unsafe.Sizeof(list[0]))
	}
	printers, usual := make([]Printer, count), defaultPrinter()
	for i, info := range list[:count] {
		name := windows.UTF16PtrToString(info.name)
		printers[i] = Printer{Name: name, Default: name == usual}
	}
	return printers, nil
}

func defaultPrinter() string {
	name := make([]uint16, 2*windows.MAX_PATH)
	size := uint32(len(name))
	if call(getDefaultPrinter, uintptr(unsafe.Pointer(&name[0])), uintptr(unsafe.Pointer(&size))) != nil {
		return ""
	}
	return windows.UTF16ToString(name)
}

func (s spooler) Print(ctx context.Context, job Job) (warnings []msg.Text, err error) {
	if err := CheckCopies(job.Copies); err != nil {
		return nil, err
	}
	printers, err := s.Printers(ctx)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(printers, func(p Printer) bool { return p.Name == job.Printer }) {
		return nil, job.unknown(printers)
	}
	runtime.LockOSThread() // a device context belongs to its thread
	defer runtime.UnlockOSThread()
	if err := spool(ctx, job); err != nil {
		return nil, job.refused(err)
	}
	return nil, nil
}

func spool(ctx context.Context, job Job) error {
	name, err := windows.UTF16PtrFromString(job.Printer)
	if err != nil {
		return err
	}
	title, err := windows.UTF16PtrFromString(job.Document.Title)
	if err != nil {
		return err
	}
	dc, _, cause := createDC.Call(0, uintptr(unsafe.Pointer(name)), 0, uintptr(unsafe.Pointer(settingsFor(name, job.Document.Size()))))
	if dc == 0 {
		return cause
	}
	defer func() { _ = call(deleteDC, dc) }() // the job is the spooler's by then
	info := docInfo{size: int32(unsafe.Sizeof(docInfo{})), name: title}
	if err := call(startDoc, dc, uintptr(unsafe.Pointer(&info))); err != nil {
		return err
	}
	// Not every driver makes copies, or collates them.
	for i := range job.Copies * job.Document.Pages() {
		if err := errors.Join(ctx.Err(), spoolPage(dc, job.Document, i%job.Document.Pages()+1)); err != nil {
			_ = call(abortDoc, dc) // the first error is the one to tell
			return err
		}
	}
	return call(endDoc, dc)
}

// settingsFor returns a printer's own settings, but for one upright copy on one side of the document's
// paper. If the driver will not say what they are it returns nil, which stands for them as they are.
func settingsFor(name *uint16, page paper.Box) *devMode {
	const (
		read, write                            = 2, 8
		orientation, paperSize, copies, duplex = 0x1, 0x2, 0x100, 0x1000
		portrait, simplex, letter, a4          = 1, 1, 1, 9
	)
	var handle uintptr
	if call(openPrinter, uintptr(unsafe.Pointer(name)), uintptr(unsafe.Pointer(&handle)), 0) != nil {
		return nil
	}
	defer func() { _ = call(closePrinter, handle) }() // nothing was written
	size, _, _ := documentProperties.Call(0, handle, uintptr(unsafe.Pointer(name)), 0, 0, 0)
	if int32(size) < int32(unsafe.Sizeof(devMode{})) {
		return nil
	}
	mode := (*devMode)(unsafe.Pointer(&make([]uint32, int32(size)/4+1)[0]))
	exchange := func(direction uintptr) error {
		return call(documentProperties, 0, handle, uintptr(unsafe.Pointer(name)), uintptr(unsafe.Pointer(mode)), uintptr(unsafe.Pointer(mode)), direction)
	}
	if exchange(read) != nil {
		return nil
	}
	mode.fields |= orientation | paperSize | copies | duplex
	mode.orientation, mode.paperSize, mode.copies, mode.duplex = portrait, a4, 1, simplex
	if isLetter(page) {
		mode.paperSize = letter
	}
	if exchange(read|write) != nil {
		return nil
	}
	return mode
}

func deviceOf(dc uintptr) device {
	const logPixelsX, logPixelsY, physicalWidth, physicalHeight, physicalOffsetX, physicalOffsetY = 88, 90, 110, 111, 112, 113
	pair := func(across, down uintptr) image.Point {
		x, _, _ := getDeviceCaps.Call(dc, across)
		y, _, _ := getDeviceCaps.Call(dc, down)
		return image.Pt(int(int32(x)), int(int32(y)))
	}
	return device{pair(logPixelsX, logPixelsY), pair(physicalWidth, physicalHeight), pair(physicalOffsetX, physicalOffsetY)}
}

func spoolPage(dc uintptr, document *paper.Document, page int) error {
	const pixelsPerMillimetre, sourceCopy = 300 / 25.4, 0x00CC0020
	picture := document.Image(page, int(document.Size().W*pixelsPerMillimetre))
	bitmap, size, to := bitmapOf(picture), picture.Rect.Size(), deviceOf(dc).place(document.Size())
	header := bitmapInfoHeader{size: uint32(unsafe.Sizeof(bitmapInfoHeader{})), width: int32(size.X), height: int32(size.Y), planes: 1, bitCount: 24}
	if err := call(startPage, dc); err != nil {
		return err
	}
	err := call(stretchDIBits, dc, uintptr(to.Min.X), uintptr(to.Min.Y), uintptr(to.Dx()), uintptr(to.Dy()), 0, 0, uintptr(size.X), uintptr(size.Y),
		uintptr(unsafe.Pointer(&bitmap[0])), uintptr(unsafe.Pointer(&header)), 0, sourceCopy)
	if err != nil {
		return err
	}
	return call(endPage, dc)
}
