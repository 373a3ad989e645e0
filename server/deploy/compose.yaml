# Témpano with HTTPS and daily backups. Put TEMPANO_DOMAIN=curso.example.org in a file
# named .env beside this one, with any other TEMPANO_ variables, and run: docker compose up -d
name: tempano

services:
  tempano:
    build: ../..
    restart: unless-stopped
    env_file: .env
    environment:
      TEMPANO_DOMAIN: ${TEMPANO_DOMAIN:?put the server's public name in .env}
      # The image's user is not root, so it listens on high ports.
      TEMPANO_ADDR: ":8443"
      TEMPANO_HTTP_ADDR: ":8080"
      TEMPANO_BACKUP_DIR: /backups
    ports:
      - "80:8080"
      - "443:8443"
    volumes:
      - data:/data
      - backups:/backups
    cap_drop: [ALL]
    # Docker's default log grows until the disk is full.
    logging:
      driver: local

volumes:
  data:
  backups:
