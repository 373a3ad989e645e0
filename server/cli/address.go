package cli

import (
	"cmp"
	"net"
	"net/netip"
)

// announce prints the address to open, on the first line. It returns the one
// that others can open too, from which a class's link will be made.
func (o *serveOptions) announce(console Console, listening net.Addr) (public string) {
	public = o.config.BaseURL.String()
	if public != "" {
		console.printf("Témpano is at %s (listening on %s)\n", public, listening)
		return public
	}
	address := netip.MustParseAddrPort(listening.String())
	at := func(ip netip.Addr) string { return "http://" + netip.AddrPortFrom(ip, address.Port()).String() + "/" }
	if !address.Addr().IsUnspecified() {
		console.printf("Témpano is at %s\n", at(address.Addr()))
		if address.Addr().IsLoopback() {
			console.printf("Only this machine can open it. For a classroom, add --addr 0.0.0.0:%d\n", address.Port())
		}
		return at(address.Addr())
	}
	local := at(netip.MustParseAddr("127.0.0.1"))
	console.printf("Témpano is at %s\n", local)
	for _, ip := range networkAddresses() {
		console.printf("Students on this network open %s\n", at(ip))
		public = cmp.Or(public, at(ip))
	}
	return cmp.Or(public, local)
}

// networkAddresses lists the IPv4 addresses, which are short enough to type, of
// the interfaces that are connected.
func networkAddresses() (ips []netip.Addr) {
	// With none to list, the first line still holds.
	interfaces, _ := net.Interfaces()
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			prefix, err := netip.ParsePrefix(address.String())
			if ip := prefix.Addr(); err == nil && each.Flags&net.FlagRunning != 0 && ip.Is4() && ip.IsGlobalUnicast() {
				ips = append(ips, ip)
			}
		}
	}
	return ips
}
