catalog.title: Your catalog
catalog.connect: Connect your client
catalog.lead: Get a REST catalog of your own. Write to it from PyIceberg, Spark, Trino or DuckDB, and see each commit here as it arrives.
catalog.from_lab: Start with a copy of the lab
catalog.empty: Start empty
catalog.apart: What you do in the catalog does not change your lab.
catalog.life: It is kept for {{.life}} after its last change, or your last visit to this page.
catalog.ends: "Unless you use it, it will be deleted on {{.when}}."
catalog.no_backup: It is in no backup.
catalog.zip: Download as a zip
catalog.manage: Space and deletion
catalog.usage: It takes {{.percent}}% of its {{.limit}}.
catalog.delete_sure: I understand that its tables will be lost
catalog.delete: Delete the catalog
catalog.merged: You got another catalog when two records were merged. Its token still works, and you will see it here if you delete the first.
catalog.your_token: YOUR_TOKEN
catalog.token_once: "Copy the token now: it will not be shown again. Anyone who has it can read and change your catalog."
catalog.token_hidden: A token is shown only when it is made. If you replace it, the old one stops working and your tables stay.
catalog.new_token: Replace the token
catalog.tested: tested
catalog.untested: not tested
catalog.client.pyiceberg: Install it with `pip install "pyiceberg[pyarrow,pyiceberg-core]"`, and paste this into Python.
catalog.client.spark: Install it with `pip install "pyspark==4.1.*"`, and paste this into Python. It needs Java 17.
catalog.client.trino: Save this as `etc/catalog/tempano.properties`, and restart Trino.
catalog.client.duckdb: Paste this into DuckDB's shell.

catalog.error.invalid: "The request is not valid: {{.detail}}"
catalog.error.stale: "The table has changed since you loaded it. Load it again and repeat the change. ({{.detail}})"
catalog.error.outside: "This location is outside your catalog: {{.detail}}"
catalog.error.no_table: "The table {{.detail}} does not exist."
catalog.error.table_exists: "The table {{.detail}} already exists."
catalog.error.bad_token: These credentials open no catalog. The token may have been replaced, or the catalog deleted. Get another under “Connect your client”.
catalog.error.bad_signature: The signature does not match the credentials. Behind a proxy, Témpano needs --base-url.
catalog.error.bad_name: "“{{.detail}}” cannot be a name. Use 1 to 128 characters, with no / or +, and up to 8 levels."
catalog.error.no_namespace: "The namespace {{.detail}} does not exist."
catalog.error.namespace_exists: "The namespace {{.detail}} already exists."
catalog.error.namespace_in_use: "The namespace {{.detail}} is not empty."
catalog.error.set_and_removed: "{{.detail}} cannot be both set and removed."
catalog.error.too_many: "There are too many: the limit is {{.detail}}."
catalog.error.too_large: "The metadata is over the limit of {{.detail}}."
catalog.error.over_quota: "It does not fit in your catalog's {{.detail}}. To free space, purge a table or delete files that you no longer use."
catalog.error.server_full: The server has no more space for catalogs. What you have saved is still there.
catalog.error.bad_key: "A file cannot have this path: {{.detail}}"
catalog.error.no_file: "The file {{.detail}} does not exist."
catalog.error.file_exists: "The file {{.detail}} already exists."
catalog.error.file_in_use: "{{.detail}} is a table's current metadata file. It cannot be changed or deleted."
catalog.error.bad_body: The file did not arrive with the stated size or hash, and was not saved.
catalog.error.no_upload: "The upload of {{.detail}} has ended or expired."
catalog.error.bad_part: "Part {{.detail}} is missing or out of order."
catalog.error.not_offered: "This catalog does not offer {{.detail}}."

problem.no_catalog.title: You have no catalog.
problem.no_catalog.text: Make one in the lab, with “Connect your client”.
problem.catalog_not_empty.title: Your catalog already has files.
problem.catalog_not_empty.text: To start with a copy of the lab, download its zip and delete it first.
problem.no_room_for_catalog.title: The catalog could not be made.
problem.no_room_for_catalog.text: "{{.why}}"
