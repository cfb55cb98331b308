"""This computer's key, and TLS 1.3 with it. Certificates only carry keys: the protocol decides which are known."""

import hashlib
import secrets
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any

import filelock
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from OpenSSL import SSL
from twisted.internet.interfaces import IOpenSSLClientConnectionCreator, IOpenSSLServerConnectionCreator
from zope.interface import implementer

from game.storage import paths
from game.storage.textfile import replace_file, start_of

FIRST_BYTE = 22  # of every TLS connection. A frame's length never begins with it.
_SEED_BYTES = 32


@implementer(IOpenSSLClientConnectionCreator, IOpenSSLServerConnectionCreator)
class Identity:
    def __init__(self, seed: bytes) -> None:
        private = Ed25519PrivateKey.from_private_bytes(seed)
        self.key = _fingerprint(private.public_key())
        name, always = x509.Name.from_rfc4514_string("CN=Menagerie"), datetime(2000, 1, 1, tzinfo=UTC)
        unsigned = x509.CertificateBuilder(name, name, private.public_key(), 1, always, always.replace(year=9999))
        self._context = context = SSL.Context(SSL.TLS_METHOD)
        context.set_min_proto_version(SSL.TLS1_3_VERSION)
        context.use_certificate(unsigned.sign(private, None))
        context.use_privatekey(private)
        # Nobody has signed the other side's certificate. OpenSSL still checks that it holds that certificate's key.
        context.set_verify(SSL.VERIFY_PEER, lambda *_: True)
        context.set_options(SSL.OP_NO_TICKET)  # No session is resumed, so each connection proves its key afresh.
        context.set_session_cache_mode(SSL.SESS_CACHE_OFF)

    def clientConnectionForTLS(self, tlsProtocol: Any) -> SSL.Connection:
        return SSL.Connection(self._context)

    def serverConnectionForTLS(self, tlsProtocol: Any) -> SSL.Connection:
        return SSL.Connection(self._context)


def own_identity() -> Identity:
    return _identity_in(paths.data_folder() / "lan.key")


def proven(connection: SSL.Connection) -> tuple[str, bytes]:
    """The other side's key, if it has shown one, and a secret that only the two ends of this connection share."""
    certificate = connection.get_peer_certificate(as_cryptography=True)
    binding = connection.export_keying_material(b"EXPORTER-Channel-Binding", 32)
    return _fingerprint(certificate.public_key()) if certificate else "", binding


@cache
def _identity_in(file: Path) -> Identity:
    """On a disk that takes nothing, it lasts only for this run. The autosave reports such a disk."""
    seed = secrets.token_bytes(_SEED_BYTES)
    with suppress(OSError), filelock.FileLock(file.with_suffix(".lock")):
        if len(kept := start_of(file, _SEED_BYTES + 1)) == _SEED_BYTES:
            return Identity(kept)
        replace_file(file, seed, 0o600)
    return Identity(seed)


def _fingerprint(key: Any) -> str:
    return hashlib.sha256(key.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo)).hexdigest()
