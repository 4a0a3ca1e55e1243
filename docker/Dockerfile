FROM python:3.12-slim

COPY pyproject.toml constraints.txt README.md LICENSE /source/
COPY lexgraph /source/lexgraph
COPY loaders /source/loaders
COPY cypher /source/cypher
RUN pip install --no-cache-dir --constraint /source/constraints.txt /source \
    && useradd --create-home lexgraph

USER lexgraph
WORKDIR /home/lexgraph
EXPOSE 8000
ENTRYPOINT ["lexgraph"]
CMD ["serve", "--host", "0.0.0.0"]
