//! `/stats`.

use anyhow::Result;

use super::{Caller, Handler, Reply, refusing, title_called};
use crate::discord::layout::statistics::StatisticsPage;
use crate::table::UserId;

impl Handler {
    pub async fn statistics(&self, caller: &Caller, user: UserId, title: Option<&str>) -> Result<Reply> {
        let title = match title_called(title) {
            Ok(title) => title,
            Err(cause) => return Ok(refusing(&cause)),
        };
        let statistics = self.master.statistics(user, caller.place.server, title.map(|about| about.id)).await?;
        let page = StatisticsPage { statistics: &statistics, user, reader: &caller.actor, title };
        Ok(Reply::Message(page.message()).within_permissions(caller))
    }

    pub(super) async fn share_pace(&self, caller: &Caller, shares: bool) -> Result<Reply> {
        let user = caller.actor.person.id;
        self.master.change_profile(user, |profile| profile.shares_pace = shares).await?;
        self.statistics(caller, user, None).await
    }
}
