"""Files in S3, or in any store that speaks its protocol."""

from collections.abc import Iterator
from contextlib import closing

from botocore.exceptions import ClientError
from storages.backends.s3 import S3Storage


class Bucket(S3Storage):  # type: ignore[misc]
    def read(self, name: str, span: range | None, chunk_bytes: int) -> Iterator[bytes]:
        """Streams just these bytes, where `open` would first download the whole object."""
        part = {"Range": f"bytes={span[0]}-{span[-1]}"} if span else {}
        try:
            body = self.bucket.Object(name).get(**part)["Body"]
        except ClientError as error:
            if error.response["Error"]["Code"] == "NoSuchKey":
                raise FileNotFoundError(name) from error
            raise
        with closing(body):
            yield from body.iter_chunks(chunk_bytes)
