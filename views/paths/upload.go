package paths

// Upload is the page of the zipped tables that a student has uploaded.
const Upload = Lab + "/upload"
