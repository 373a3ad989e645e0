package server

import "tempano/views/paths"

// codeRoutes are the pages where students write Python, and the routes that it calls.
func (rt router) codeRoutes(lab labHandlers, _ lessonHandlers) {
	rt.get(paths.Lab+"/code", lab.showLab)
}
