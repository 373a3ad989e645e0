package classroom

import (
	"net/http"

	"tempano/server/internal/web"
	classview "tempano/views/classroom"

	qr "github.com/piglig/go-qr"

	"tempano/server/domain"
)

func (h classHandlers) projectInvitation(r *web.Request, class domain.Class) error {
	return r.Render(http.StatusOK, classview.InvitationPage(h.classView(r, class)))
}

func (h classHandlers) drawQR(r *web.Request, class domain.Class) error {
	const pixelsPerModule, quietModules = 16, 4
	code, err := qr.EncodeText(h.classView(r, class).Link, qr.Medium)
	if err != nil {
		return err
	}
	image, err := code.ToPNGBytes(qr.NewQrCodeImgConfig(pixelsPerModule, quietModules))
	if err != nil {
		return err
	}
	return r.Send(http.StatusOK, "image/png", image)
}
