// Package enginefaults has only tests. Each drives iceberg-go with no guard, and passes
// while the fault that its name states is still there. When one fails after an upgrade,
// check that the fault is fixed, and then delete the test and its guard.
package enginefaults
