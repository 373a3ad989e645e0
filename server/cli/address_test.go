package cli

import (
	"net/netip"
	"strings"
	"testing"
)

// Nothing listens at these addresses, and nothing is sent to them.
func TestTheTeacherIsSentToAnAddressThatStaysOnTheMachine(t *testing.T) {
	for _, test := range []struct{ listening, baseURL, teacher, links string }{
		{"0.0.0.0:8080", "", "http://127.0.0.1:8080", "http://192.0.2.7:8080"},
		{"[::]:8080", "", "http://127.0.0.1:8080", "http://192.0.2.7:8080"},
		{"127.0.0.1:8080", "", "http://127.0.0.1:8080", ""},
		{"192.0.2.9:8080", "", "http://192.0.2.9:8080", ""},
		{"127.0.0.1:8080", "https://example.org/playground/", "https://example.org/playground", ""},
	} {
		var out strings.Builder
		site := addresses{
			listening: netip.MustParseAddrPort(test.listening), baseURL: test.baseURL,
			network: func() []netip.Addr { return []netip.Addr{netip.MustParseAddr("192.0.2.7")} },
		}
		teacher := site.announce(Console{Out: &out})
		if links := site.networkOrigin(); teacher != test.teacher || links != test.links || !strings.Contains(out.String(), links) {
			t.Errorf("on %s, the teacher opens %q and links have %q:\n%s", test.listening, teacher, links, &out)
		}
	}
}
