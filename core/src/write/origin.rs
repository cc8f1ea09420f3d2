//! Where a lock or a journal was written, which decides whose it is and whether its pid means anything here.

use serde::{Deserialize, Serialize};

use crate::vault::Host;

/// Empty for the first release and for the PALEE command-line tool, which give only the host's name.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Origin {
    device_id: Option<String>,
    pid_space: Option<String>,
}

impl Origin {
    pub fn of(host: &Host) -> Self {
        Self { device_id: host.device_id.clone(), pid_space: host.pid_space.clone() }
    }

    /// `name` is the host name that was stored with it. Names change and repeat, so ids decide where they can.
    pub fn is_this_device(&self, name: &str, host: &Host) -> bool {
        let (Some(theirs), Some(ours)) = (&self.device_id, &host.device_id) else {
            return name == host.device;
        };
        // Another home folder on the same running system has another id.
        theirs == ours
            || (name == host.device && self.pid_space.is_some() && self.pid_space == host.pid_space)
    }

    /// In a sandbox, a container or after a restart, the same number is another process.
    pub fn shares_pids(&self, name: &str, host: &Host) -> bool {
        name == host.device && self.pid_space == host.pid_space && self.is_this_device(name, host)
    }
}
