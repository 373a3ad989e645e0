package server

import (
	"net/http"

	qr "github.com/piglig/go-qr"

	"tempano/server/internal/store"
	"tempano/views"
)

func projectInvitation(v *visit, class store.Class) error {
	return v.render(http.StatusOK, views.InvitationPage(v.classView(class)))
}

func drawQR(v *visit, class store.Class) error {
	const pixelsPerModule, quietModules = 16, 4
	code, err := qr.EncodeText(v.classView(class).Link, qr.Medium)
	if err != nil {
		return err
	}
	image, err := code.ToPNGBytes(qr.NewQrCodeImgConfig(pixelsPerModule, quietModules))
	if err != nil {
		return err
	}
	return v.Blob(http.StatusOK, "image/png", image)
}
