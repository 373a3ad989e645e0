package cli

import (
	"net"
	"net/netip"
	"strings"
)

// addresses works out where the server can be opened.
type addresses struct {
	listening netip.AddrPort
	baseURL   string
	// network lists the machine's own addresses, which change when a laptop changes network.
	network func() []netip.Addr
}

func (a *addresses) origin(ip netip.Addr) string {
	return "http://" + netip.AddrPortFrom(ip, a.listening.Port()).String()
}

// announce prints the address to open, on the first line, and returns it with no
// slash at its end. For a classroom that is localhost, so that the owner's key does
// not cross the network in plain text.
func (a *addresses) announce(console Console) (site string) {
	if a.baseURL != "" {
		console.printf("Témpano is at %s (listening on %s)\n", a.baseURL, a.listening)
		return strings.TrimSuffix(a.baseURL, "/")
	}
	site = a.origin(a.listening.Addr())
	if a.listening.Addr().IsUnspecified() {
		site = a.origin(netip.MustParseAddr("127.0.0.1"))
	}
	console.printf("Témpano is at %s/\n", site)
	if a.listening.Addr().IsLoopback() {
		console.printf("Only this machine can open it. For a classroom, add --addr 0.0.0.0:%d\n", a.listening.Port())
	}
	for _, ip := range a.forStudents() {
		console.printf("Students on this network open %s/\n", a.origin(ip))
	}
	return site
}

// networkOrigin is server.Config.NetworkOrigin.
func (a *addresses) networkOrigin() string {
	if ips := a.forStudents(); len(ips) > 0 {
		return a.origin(ips[0])
	}
	return ""
}

func (a *addresses) forStudents() []netip.Addr {
	if !a.listening.Addr().IsUnspecified() {
		return nil
	}
	return a.network()
}

// networkAddresses lists the IPv4 addresses, which are short enough to type, of
// the interfaces that are connected. A VPN's tunnel is left out.
func networkAddresses() (ips []netip.Addr) {
	// With none to list, the first line still holds.
	interfaces, _ := net.Interfaces()
	for _, each := range interfaces {
		if each.Flags&(net.FlagRunning|net.FlagPointToPoint) != net.FlagRunning {
			continue
		}
		assigned, _ := each.Addrs()
		for _, address := range assigned {
			prefix, err := netip.ParsePrefix(address.String())
			if ip := prefix.Addr(); err == nil && ip.Is4() && ip.IsGlobalUnicast() {
				ips = append(ips, ip)
			}
		}
	}
	return ips
}
