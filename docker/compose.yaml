# NEO4J_PASSWORD=... docker compose -f docker/compose.yaml up
name: lexgraph

services:
  # Neo4j's image prints a password that it cannot use, and would then restart for ever.
  check-password:
    image: neo4j:5.26-community
    environment:
      NEO4J_PASSWORD: ${NEO4J_PASSWORD:?Set NEO4J_PASSWORD to at least 8 characters}
    entrypoint:
      - sh
      - -c
      - |
        case "$$NEO4J_PASSWORD" in
          */*) echo "NEO4J_PASSWORD has a /, which Neo4j's image cannot take." >&2; exit 1;;
          ????????*) ;;
          *) echo "NEO4J_PASSWORD needs at least 8 characters." >&2; exit 1;;
        esac

  neo4j:
    image: neo4j:5.26-community
    depends_on:
      check-password:
        condition: service_completed_successfully
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?Set NEO4J_PASSWORD to at least 8 characters}
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_server_memory_heap_max__size: 3g
    ports:
      - 127.0.0.1:7474:7474
      - 127.0.0.1:7687:7687
    volumes:
      - neo4j-data:/data
    healthcheck:
      test: [CMD, wget, --quiet, --spider, "http://localhost:7474"]
      interval: 5s
      retries: 30
    restart: unless-stopped

  lexgraph:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    environment:
      LEXGRAPH_DB: bolt://neo4j:7687
      NEO4J_PASSWORD: ${NEO4J_PASSWORD:?Set NEO4J_PASSWORD to at least 8 characters}
    depends_on:
      neo4j:
        condition: service_healthy
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - ${LEXGRAPH_DATA:-../lexgraph/sample}:/data:ro

volumes:
  neo4j-data:
