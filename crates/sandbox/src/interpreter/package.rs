//! Our Python package, written where every run can import it.

use std::collections::BTreeSet;
use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::bytecode_cache::{self, BytecodeCache};
use engine::scratch;

const NAME: &str = "grader_python";

pub struct Package {
    folder: TempDir,
    /// The package's folder and those inside it, each after its parent.
    parts: BTreeSet<PathBuf>,
    cache: Option<BytecodeCache>,
}

impl Package {
    pub fn write(scratch_parent: &Path) -> io::Result<Self> {
        let folder = scratch::folder_in(scratch_parent)?;
        fs::set_permissions(&folder, Permissions::from_mode(0o755))?;
        let sources = python::sources();
        let parents = sources.iter().filter_map(|(name, _)| Path::new(name).parent());
        let parts: BTreeSet<_> = parents.map(Path::to_owned).collect();
        let root = folder.path().join(NAME);
        for part in &parts {
            fs::create_dir(root.join(part))?;
            fs::set_permissions(root.join(part), Permissions::from_mode(0o755))?;
        }
        for (name, source) in &sources {
            let mut file = File::create(root.join(name))?;
            file.write_all(source.as_bytes())?;
            file.set_permissions(Permissions::from_mode(0o644))?;
            file.set_modified(bytecode_cache::source_time())?;
        }
        let package = Package { folder, parts, cache: BytecodeCache::open(&sources) };
        package.use_cache(BytecodeCache::restore);
        Ok(package)
    }

    /// The folder to put on the import path.
    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Without a cache, compiling ahead pays only for the part that every run imports.
    pub fn worth_compiling(&self) -> PathBuf {
        self.path().join(NAME).join(if self.cache.is_some() { "" } else { "runner" })
    }

    /// Call it before any submission has run.
    pub fn keep_compiled(&self) {
        self.use_cache(BytecodeCache::save);
    }

    fn use_cache(&self, action: fn(&BytecodeCache, &Path, &Path) -> io::Result<()>) {
        let Some(cache) = &self.cache else { return };
        for part in &self.parts {
            let _ = action(cache, part, &self.path().join(NAME).join(part).join("__pycache__"));
        }
    }
}
