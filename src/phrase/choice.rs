//! Small enums and their ids.

/// One of a few values that commands, files and replay lines name by a fixed id.
pub trait Choice: Copy + 'static {
    const ALL: &[Self];

    fn id(self) -> &'static str;

    fn from_id(id: &str) -> Option<Self> {
        let is_named = |choice: &Self| choice.id().eq_ignore_ascii_case(id.trim());
        Self::ALL.iter().copied().find(is_named)
    }

    /// Every id, for a message that says what is allowed.
    fn ids() -> String {
        let ids: Vec<_> = Self::ALL.iter().map(|choice| choice.id()).collect();
        ids.join(", ")
    }
}

/// Implements [`Choice`] for a plain enum, and does not compile if a variant is left out.
macro_rules! choices {
    ($enum:ident { $($variant:ident => $id:literal),+ $(,)? }) => {
        impl $crate::phrase::Choice for $enum {
            const ALL: &[Self] = &[$(Self::$variant),+];

            fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id),+
                }
            }
        }
    };
}
pub(crate) use choices;
