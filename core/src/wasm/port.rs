//! The `Vault` trait over a JavaScript object.

use async_trait::async_trait;
use js_sys::{Array, Promise, Uint8Array};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::plain;
use crate::base::path::{UNSCANNED_FOLDERS, VaultPath};
use crate::vault::{
    Fault, FileInfo, FolderEntry, Host, Io, LISTED_EXTENSIONS, Listing, Pacer, Progress, Replacement,
    Stopped, Vault,
};

#[wasm_bindgen(typescript_custom_section)]
const PORT: &str = r#"
/** In columns, because 100,000 objects are slow to hand over. */
export interface Listing {
  paths: string[];
  /** Milliseconds. */
  modified: number[];
  sizes: number[];
  /** The places in `paths` of the files that are read-only. */
  readOnly: number[];
  folders: string[];
  /** Folders that could not be listed, each with the reason. */
  unreadable: [string, string][];
}

export interface Replacement {
  path: string;
  /** Null: the note must not exist, and missing folders are made. */
  expected: Uint8Array | null;
  /** Null: the note is removed. Otherwise valid UTF-8. */
  text: Uint8Array | null;
}

/** Paths are from the vault's root, with `/`. A call that throws has failed with that message. */
export interface Port {
  /** Every folder, and every file with one of the extensions in any case, but none with a dot first or in `skip`. */
  list(extensions: string[], skip: string[]): Promise<Listing>;
  /**
   * From the disk, byte for byte, hidden files too. Null is no file, and one above `limit` is a fault.
   * The bytes need only last until the port's next call.
   */
  read(paths: string[], limit: number): Promise<(Uint8Array | Fault | null)[]>;
  /**
   * In order, each compared with `expected` inside its write, up to the first that fails. Null if none does.
   * A note is written in place, so that it keeps its creation time.
   */
  replace(replacements: Replacement[]): Promise<Stopped | null>;
  /** Where each path is, or would be, once links are followed. Null is outside the vault. */
  resolve(paths: string[]): Promise<(string | null)[]>;
  /** Saves the unsaved text of open editors. */
  saveEditors(): Promise<void>;

  /** One level of a folder, hidden or not. A missing folder is empty. */
  entries(folder: string): Promise<FolderEntry[]>;
  /** One of PALEE's own files, making its folders. With `flush` it is on disk afterwards, where that can be promised. */
  write(path: string, bytes: Uint8Array, flush: boolean): Promise<void>;
  /** UTF-8 text, making the file and its folders if need be. */
  append(path: string, bytes: Uint8Array): Promise<void>;
  /** PALEE's own files, in order. A missing one is no failure. */
  remove(paths: string[]): Promise<void>;
  /** Does nothing if the folder is missing or holds anything. */
  removeEmptyFolder(folder: string): Promise<void>;

  /** Lets the page paint if that is due. True if the user has cancelled. */
  pause(progress: Progress): Promise<boolean>;
  sleep(millis: number): Promise<void>;
  /** Whether that process runs here, and the device has been up for `ageMillis`. False where there is no telling. */
  isRunning(pid: number, ageMillis: number): boolean;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Port")]
    pub type Port;

    #[wasm_bindgen(method, catch)]
    fn list(port: &Port, extensions: JsValue, skip: JsValue) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn read(port: &Port, paths: JsValue, limit: f64) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn replace(port: &Port, replacements: Array) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn resolve(port: &Port, paths: JsValue) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch, js_name = saveEditors)]
    fn save_editors(port: &Port) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn entries(port: &Port, folder: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn write(port: &Port, path: &str, bytes: Uint8Array, flush: bool) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn append(port: &Port, path: &str, bytes: Uint8Array) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn remove(port: &Port, paths: JsValue) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch, js_name = removeEmptyFolder)]
    fn remove_empty_folder(port: &Port, folder: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn pause(port: &Port, progress: JsValue) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn sleep(port: &Port, millis: u32) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch, js_name = isRunning)]
    fn is_running(port: &Port, pid: u32, age_millis: f64) -> Result<bool, JsValue>;

    type JsReplacement;
    #[wasm_bindgen(method, setter)]
    fn set_path(replacement: &JsReplacement, path: &str);

    #[wasm_bindgen(method, setter)]
    fn set_expected(replacement: &JsReplacement, expected: JsValue);
    #[wasm_bindgen(method, setter)]
    fn set_text(replacement: &JsReplacement, text: JsValue);

    type JsListing;
    #[wasm_bindgen(method, getter)]
    fn paths(listing: &JsListing) -> Array;
    #[wasm_bindgen(method, getter)]
    fn modified(listing: &JsListing) -> Vec<f64>;
    #[wasm_bindgen(method, getter)]
    fn sizes(listing: &JsListing) -> Vec<f64>;
    #[wasm_bindgen(method, getter, js_name = readOnly)]
    fn read_only(listing: &JsListing) -> Vec<u32>;
    #[wasm_bindgen(method, getter)]
    fn folders(listing: &JsListing) -> Array;
    #[wasm_bindgen(method, getter)]
    fn unreadable(listing: &JsListing) -> JsValue;
}

pub struct JsVault {
    host: Host,
    port: Port,
}

impl JsVault {
    pub fn new(host: Host, port: Port) -> Self {
        Self { host, port }
    }
}

fn failed(thrown: JsValue) -> Fault {
    let message =
        js_sys::Reflect::get(&thrown, &"message".into()).ok().and_then(|message| message.as_string());
    Fault::Failed {
        message: message.or_else(|| thrown.as_string()).unwrap_or_else(|| "unknown error".into()),
    }
}

async fn settled(call: Result<Promise, JsValue>) -> Io<JsValue> {
    JsFuture::from(call.map_err(failed)?).await.map_err(failed)
}

fn parsed<T: DeserializeOwned>(value: JsValue) -> Io<T> {
    serde_wasm_bindgen::from_value(value).map_err(|error| Fault::Failed { message: error.to_string() })
}

/// One string crosses the boundary much faster than many. No path holds a NUL.
async fn paths_in(texts: Array, pacer: Pacer<'_>) -> Vec<Option<VaultPath>> {
    let mut paths = Vec::with_capacity(texts.length() as usize);
    for start in (0..texts.length()).step_by(Pacer::STEPS) {
        let joined = String::from(texts.slice(start, start + Pacer::STEPS as u32).join("\0"));
        paths.extend(joined.split('\0').map(|path| VaultPath::exact(path).ok()));
        pacer.after(texts.length() as usize).await;
    }
    paths
}

/// Copies, because a view of the module's memory would not survive an `await`.
fn to_js(replacement: &Replacement) -> JsValue {
    let bytes = |bytes: &[u8]| Uint8Array::from(bytes).into();
    let object: JsReplacement = js_sys::Object::new().unchecked_into();
    object.set_path(replacement.path.as_str());

    object.set_expected(replacement.expected.map_or(JsValue::NULL, bytes));
    object.set_text(replacement.text.map_or(JsValue::NULL, bytes));
    object.into()
}

#[async_trait(?Send)]
impl Vault for JsVault {
    fn host(&self) -> &Host {
        &self.host
    }

    async fn list(&self) -> Io<Listing> {
        let call = self.port.list(plain(&LISTED_EXTENSIONS), plain(&UNSCANNED_FOLDERS));
        let listing: JsListing = settled(call).await?.unchecked_into();
        let read_only: std::collections::HashSet<_> = listing.read_only().into_iter().collect();
        let (pacer, modified, sizes) = (Pacer::new(self), listing.modified(), listing.sizes());
        let file = |(place, path): (usize, Option<VaultPath>)| {
            let read_only = read_only.contains(&(place as u32));
            Some(FileInfo { path: path?, modified: modified[place], size: sizes[place] as u64, read_only })
        };
        let files = paths_in(listing.paths(), pacer).await.into_iter().enumerate().filter_map(file).collect();
        let unreadable = parsed::<Vec<(VaultPath, String)>>(listing.unreadable())?.into_iter();
        Ok(Listing {
            files,
            folders: paths_in(listing.folders(), pacer).await.into_iter().flatten().collect(),
            unreadable: unreadable
                .map(|(path, message)| Fault::Failed { message }.explain("list", &path))
                .collect(),
        })
    }

    async fn read(&self, paths: &[&VaultPath], limit: u64) -> Vec<Io<Option<Vec<u8>>>> {
        let results = match settled(self.port.read(plain(&paths), limit as f64)).await {
            Ok(results) => Array::from(&results),
            Err(fault) => return vec![Err(fault); paths.len()],
        };
        let result = |place| match results.get(place) {
            missing if missing.is_null() => Ok(None),
            // Not `instanceof`: each of Obsidian's windows has its own `Uint8Array`.
            bytes if js_sys::ArrayBuffer::is_view(&bytes) => {
                Ok(Some(bytes.unchecked_into::<Uint8Array>().to_vec()))
            }
            fault => Err(parsed(fault)?),
        };
        (0..paths.len() as u32).map(result).collect()
    }

    async fn replace(&self, replacements: &[Replacement<'_>]) -> Result<(), Stopped> {
        match settled(self.port.replace(replacements.iter().map(to_js).collect())).await.and_then(parsed) {
            Ok(None) => Ok(()),
            Ok(Some(stopped)) => Err(stopped),
            Err(fault) => Err(Stopped { done: None, fault }),
        }
    }

    async fn resolve(&self, paths: &[&VaultPath]) -> Io<Vec<Option<VaultPath>>> {
        parsed(settled(self.port.resolve(plain(&paths))).await?)
    }

    async fn save_editors(&self) -> Io<()> {
        settled(self.port.save_editors()).await.map(drop)
    }

    async fn entries(&self, folder: &VaultPath) -> Io<Vec<FolderEntry>> {
        parsed(settled(self.port.entries(folder.as_str())).await?)
    }

    async fn write(&self, path: &VaultPath, bytes: &[u8], flush: bool) -> Io<()> {
        settled(self.port.write(path.as_str(), bytes.into(), flush)).await.map(drop)
    }

    async fn append(&self, path: &VaultPath, bytes: &[u8]) -> Io<()> {
        settled(self.port.append(path.as_str(), bytes.into())).await.map(drop)
    }

    async fn remove(&self, paths: &[VaultPath]) -> Io<()> {
        settled(self.port.remove(plain(&paths))).await.map(drop)
    }

    async fn remove_empty_folder(&self, folder: &VaultPath) -> Io<()> {
        settled(self.port.remove_empty_folder(folder.as_str())).await.map(drop)
    }

    async fn pause(&self, progress: Progress) -> bool {
        // A closed port throws, and nothing should go on after that.
        settled(self.port.pause(plain(&progress))).await.map_or(true, |cancelled| cancelled.is_truthy())
    }

    async fn sleep(&self, millis: u32) {
        settled(self.port.sleep(millis)).await.ok();
    }

    fn is_running(&self, pid: u32, age_millis: f64) -> bool {
        self.port.is_running(pid, age_millis).unwrap_or(true)
    }
}
