# Put DISCORD_TOKEN=… in boardroom.env beside this file, then: docker compose up --detach --build
name: boardroom

services:
  boardroom:
    build: ..
    env_file: boardroom.env
    volumes:
      - data:/data
      # Settings, if the defaults do not suit:
      # - ./boardroom.toml:/data/config/boardroom.toml:ro
    restart: unless-stopped
    # Discord resets a token after 1,000 logins in a day, and Docker restarts a container within a minute. So a shell
    # keeps the container up for two minutes after the bot has ended by itself. A stop goes to the bot at once.
    entrypoint: []
    command:
      - sh
      - -c
      - |
        trap 'kill $$!; wait $$!; exit $$?' TERM INT
        boardroom & wait $$!
        echo "boardroom ended with status $$?; restarting in 120 seconds" >&2
        sleep 120 & wait $$!
        exit 1
    read_only: true
    # For SQLite's temporary files.
    tmpfs: /tmp
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # Unlike the default driver, this one rotates its files.
    logging:
      driver: local

volumes:
  data:
