"""The recap as one web page that needs no network."""
