//! One loopback port, which is both the gateway and an HTTPS proxy. The proxy answers every tunnel itself.

use std::error::Error;
use std::sync::Arc;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::PrivateKeyDer;

use crate::payloads::{API_HOST, FILES_HOST};
use crate::world::Shared;
use crate::{api, gateway};

pub type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

pub struct Endpoint {
    pub url: String,
    /// In PEM. It signs itself.
    pub certificate: String,
}

/// Serves until the test's runtime ends.
pub async fn listen(world: &Shared) -> Endpoint {
    let signed = rcgen::generate_simple_self_signed([API_HOST, FILES_HOST].map(str::to_owned)).unwrap();
    let key = PrivateKeyDer::Pkcs8(signed.signing_key.serialize_der().into());
    #[expect(deprecated, reason = "the bot is built with ring, and loopback needs nothing post-quantum")]
    let config = ServerConfig::builder_with_provider(Arc::new(ring::default_provider()));
    let config = config
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![signed.cert.der().clone()], key);
    let tls = TlsAcceptor::from(Arc::new(config.unwrap()));
    let world = world.clone();

    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            // A kill cuts connections short, so their errors say nothing.
            tokio::spawn(serve(stream, tls.clone(), world.clone()));
        }
    });
    Endpoint { url, certificate: signed.cert.pem() }
}

async fn serve(mut stream: TcpStream, tls: TlsAcceptor, world: Shared) -> Outcome {
    stream.set_nodelay(true)?;
    let gateway_url = format!("ws://{}/gateway", stream.local_addr()?);
    // `CONNECT` asks for a tunnel, and `GET` for the gateway.
    let mut first = [0];
    stream.peek(&mut first).await?;
    if first != *b"C" {
        return gateway::serve(stream, &gateway_url, &world).await;
    }

    let mut head = Vec::new();
    while !head.ends_with(b"\r\n\r\n") {
        head.push(stream.read_u8().await?);
    }
    stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;
    let tunnel = TokioIo::new(tls.accept(stream).await?);
    let service = service_fn(|request| api::serve(request, &gateway_url, &world));
    Ok(http1::Builder::new().serve_connection(tunnel, service).await?)
}
