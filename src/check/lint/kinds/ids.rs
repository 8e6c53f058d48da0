//! Ids that are written out, and that what they are compared with can never be.

use rhai::{Expr, SwitchCasesCollection};

use super::kind::{Ids, Kind};
use super::reader::Reader;
use crate::check::lint::linter::cases_outside;
use crate::check::lint::syntax;
use crate::engine::base::text::{closest, excerpt, suggestion};

impl Reader<'_, '_> {
    /// An inherited script may well ask after a stop that a mod has removed.
    fn ids_of<'k>(&self, kind: &'k Kind) -> Option<&'k Ids> {
        if self.unit.usage.is_inherited || self.linter.is_at_warning_limit() {
            return None;
        }
        match kind {
            Kind::Text(ids) => ids.as_deref(),
            Kind::Table(tables) => Some(tables.names()),
            _ => None,
        }
    }

    pub fn written_id(&mut self, kind: &Kind, other: &Expr) {
        let Expr::StringConstant(id, at) = other else { return };
        let Some(ids) = self.ids_of(kind) else { return };
        if id.is_empty() || ids.known.contains(id.as_str()) {
            return;
        }
        let known = ids.known.iter().map(String::as_str);
        if let Some(noun) = ids.noun {
            self.warn(*at, format!("no {noun} is `{}`, so this never matches", excerpt(id)), suggestion(id, known));
        } else if let Some(near) = closest(id, known) {
            self.warn(*at, format!("this value is never `{}`", excerpt(id)), format!("did you mean `{near}`?"));
        }
    }

    pub fn cases(&mut self, subject: &Expr, kind: &Kind, cases: &SwitchCasesCollection) {
        if matches!(kind, Kind::Table(_) | Kind::Member | Kind::Date) && !cases.cases.is_empty() {
            let hint = "switch on one of its values, such as `.id`, `.name` or `.month`";
            return self.warn(syntax::start(subject), format!("no case of a `switch` matches {}", kind.words()), hint);
        }
        let Some(ids @ Ids { noun: Some(noun), .. }) = self.ids_of(kind) else { return };
        let known = ids.known.iter().map(String::as_str);
        let Some(hashes) = ids.hashes.get_or_init(|| self.linter.case_hashes(known.clone().chain([""]))) else {
            return;
        };
        for result in cases_outside(cases, hashes) {
            let message = format!("the case before this `=>` is no {noun}, so it never matches");
            self.warn(result.start_position(), message, suggestion("", known.clone()));
        }
    }
}
