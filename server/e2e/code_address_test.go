package e2e_test

import (
	"fmt"
	"net"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"testing"

	"tempano/server/testkit/apptest"
	"tempano/server/testkit/browsertest"
)

func TestPythonAtAnIPv6Address(t *testing.T) {
	t.Parallel()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "[::1]:0")
	if err != nil {
		t.Skipf("this machine has no IPv6: %v", err)
	}
	app := apptest.Start(t)
	target, err := url.Parse(app.URL)
	if err != nil {
		t.Fatal(err)
	}
	// The proxy keeps the browser's Host.
	front := httptest.NewUnstartedServer(httputil.NewSingleHostReverseProxy(target))
	_ = front.Listener.Close()
	front.Listener = listener
	front.Start()
	t.Cleanup(front.Close)

	page := browsertest.New(t, phone).Open(front.URL + "/lab/code")
	wantPrinted(t, runCode(page, fmt.Sprintf(`import datetime, js, zoneinfo
print(datetime.datetime(2024, 1, 1, tzinfo=zoneinfo.ZoneInfo("UTC")).astimezone(zoneinfo.ZoneInfo("America/Lima")))
for address in %q, %q:
    request = js.XMLHttpRequest.new()
    try:
        request.open("POST", address, False)
        request.send()
        print(request.status)
    except Exception:
        print("blocked")`, front.URL+"/lab/code/call", front.URL+"/lab/state.json"), "done"),
		"2023-12-31 19:00:00-05:00\n400\nblocked\n")
	page.ForgetErrors()
}
