//! Asks about a few stickers of an impossible entry, until it is a real cube.

use yew::prelude::*;

use super::pictures::{HeldFace, all_faces, button, heading, undo_button};
use super::words;
use crate::app::shared::browser::now;
use crate::app::shared::stickers::{ColourKeys, Look, painted};
use crate::cube::mistakes::{Answer, Finding, Inquiry, Repair, place_on_face};
use crate::cube::{Face, Stickers};

/// Nobody finds a sticker this quickly, so an answer that soon is the last one's double tap.
const DOUBLE_TAP_MILLIS: f64 = 400.0;

#[derive(PartialEq, Properties)]
pub struct CheckProps {
    pub look: Look,
    pub painted: Vec<Option<Face>>,
    /// A legal cube, in the entry's colours.
    pub on_cube: Callback<Stickers>,
    /// The entry, with the corrections so far.
    pub on_repaint: Callback<Vec<Option<Face>>>,
}

#[derive(Clone)]
pub enum Message {
    Answer(Answer),
    Repaired,
    Undo,
    Restart,
}

pub struct StickerCheck {
    inquiry: Option<Inquiry>,
    repairs_made: usize,
    answered_at: f64,
}

/// A screen's contents, and its buttons after Undo.
type Screen = (Html, Vec<Html>);

impl Component for StickerCheck {
    type Message = Message;
    type Properties = CheckProps;

    fn create(context: &Context<Self>) -> StickerCheck {
        let inquiry = Inquiry::new(&context.props().painted);
        StickerCheck { inquiry, repairs_made: 0, answered_at: f64::MIN }
    }

    fn changed(&mut self, context: &Context<Self>, old: &CheckProps) -> bool {
        if context.props().painted != old.painted {
            *self = Component::create(context);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let Some(inquiry) = &mut self.inquiry else { return false };
        match message {
            Message::Answer(_) if now() - self.answered_at < DOUBLE_TAP_MILLIS => return false,
            Message::Answer(answer) => {
                inquiry.answer(answer);
                self.answered_at = now();
            }
            Message::Repaired => self.repairs_made += 1,
            Message::Undo if self.repairs_made > 0 => self.repairs_made -= 1,
            Message::Undo => inquiry.undo(),
            Message::Restart => *self = Component::create(context),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Some(inquiry) = &self.inquiry else { return Html::default() };
        let view = View { context, inquiry, look: &context.props().look };
        let (contents, buttons) = match inquiry.finding() {
            Finding::Ask(sticker) => view.ask(sticker),
            Finding::Compare(face, colours) => view.compare(face, colours),
            Finding::Legal(cube) => view.legal(cube),
            Finding::Misassembled(repairs) => view.repair(&repairs[self.repairs_made..]),
            Finding::Impossible(stickers) => view.impossible(stickers),
            Finding::TooMany => view.too_many(),
        };
        let undo = undo_button(!inquiry.answers().is_empty(), view.send(Message::Undo));
        html! {
            <div class="step-body mistakes">
                {contents}
                <div class="step-actions">{for std::iter::once(undo).chain(buttons)}</div>
            </div>
        }
    }
}

struct View<'a> {
    context: &'a Context<StickerCheck>,
    inquiry: &'a Inquiry,
    look: &'a Look,
}

impl View<'_> {
    fn send(&self, message: Message) -> Callback<MouseEvent> {
        self.context.link().callback(move |_| message.clone())
    }

    fn repaint(&self, class: &'static str) -> Html {
        let corrected = self.inquiry.corrected();
        button(
            class,
            "Edit the stickers",
            self.context.props().on_repaint.reform(move |_| corrected.clone()),
        )
    }

    /// The colour that was entered is hidden, so that the user looks instead of agreeing.
    fn ask(&self, sticker: usize) -> Screen {
        let (inquiry, names, size) = (self.inquiry, self.look.names(), self.inquiry.size());
        let face = size.face_of(sticker);
        let (hold, centres) = words::hold_for(inquiry, face, &names);
        let mut context = inquiry.corrected();
        context[sticker] = None;
        let mut painted = vec![None; context.len()];
        if let Some([own, _]) = centres {
            painted[size.centres()[face as usize]] =
                Some(own).filter(|_| size.centres()[face as usize] != sticker);
        }
        let answer = move |colour| Message::Answer(Answer::Seen(vec![(sticker, colour)]));
        let contents = html! {
            <>
                {heading(&format!("What colour is the {}?", place_on_face(size, sticker)), &hold)}
                <HeldFace
                    look={self.look.clone()} {face} {painted} {context} cursor={sticker}
                    top={centres.map(|[_, top]| top)}
                />
                <p class="help remark" aria-live="polite">{words::progress(inquiry, &names)}</p>
                <ColourKeys look={self.look.clone()} on_pick={self.context.link().callback(answer)} />
            </>
        };
        let vouch = words::suspected_misassembly(inquiry)
            .map(|_| button("", "All are right", self.send(Message::Answer(Answer::AllRight))));
        (contents, vouch.into_iter().chain([self.repaint("")]).collect())
    }

    fn compare(&self, face: Face, colours: Vec<(usize, Face)>) -> Screen {
        let (hold, centres) = words::hold_for(self.inquiry, face, &self.look.names());
        let mut painted = self.inquiry.corrected();
        colours.iter().for_each(|&(at, colour)| painted[at] = Some(colour));
        let ringed: Vec<usize> = colours.iter().map(|&(at, _)| at).collect();
        let errors = self.inquiry.likeliest().into_iter().flat_map(|best| &best.face_errors);
        let guess = errors.filter(|error| error.concerns(face)).map(|error| error.describe());
        let guess = format!(
            "Perhaps {}. Check each ringed sticker.",
            guess.collect::<Vec<_>>().join(", and ")
        );
        let contents = html! {
            <>
                {heading("Does that face look like this?", &hold)}
                <HeldFace
                    look={self.look.clone()} {face} context={painted.clone()} {painted} {ringed}
                    top={centres.map(|[_, top]| top)}
                />
                <p class="help remark" aria-live="polite">{guess}</p>
            </>
        };
        let no = button("", "No", self.send(Message::Answer(Answer::Differs(face))));
        let yes = button("primary", "Yes", self.send(Message::Answer(Answer::Seen(colours))));
        (contents, vec![no, yes])
    }

    fn result(
        &self,
        lead: &str,
        text: &str,
        painted: Vec<Option<Face>>,
        ringed: Vec<usize>,
    ) -> Html {
        html! { <>{heading(lead, text)}{all_faces(self.look, painted, ringed)}</> }
    }

    fn legal(&self, cube: Stickers) -> Screen {
        let ringed = self.inquiry.corrections();
        let text = words::corrections(cube.size(), ringed.len());
        let take = self.context.props().on_cube.reform(move |_| cube);
        let contents = self.result("Now it is a real cube", &text, painted(&cube), ringed);
        (contents, vec![button("primary", "Use this cube", take)])
    }

    fn repair(&self, left: &[Repair]) -> Screen {
        let Some((repair, later)) = left.split_first() else { return self.too_many() };
        let text = format!(
            "The stickers that you checked are right, so it seems to be the cube itself, and no turning can mend it. {}",
            repair.describe(&self.look.names())
        );
        let after = repair.after;
        let done = match later {
            [] => self.context.props().on_cube.reform(move |_| after),
            _ => self.send(Message::Repaired),
        };
        let lead = words::misassembly(&repair.defect).unwrap_or_default();
        let contents = self.result(lead, &text, painted(&repair.before), repair.pieces.concat());
        (contents, vec![button("primary", "I have done that", done)])
    }

    fn impossible(&self, ringed: Vec<usize>) -> Screen {
        let text = "Look at the ringed stickers again in good light: red and orange are easily confused. If they are right, some have been peeled off and put back wrongly.";
        let contents =
            self.result("No cube has these pieces", text, self.inquiry.corrected(), ringed);
        (
            contents,
            vec![self.repaint(""), button("primary", "Check again", self.send(Message::Restart))],
        )
    }

    fn too_many(&self) -> Screen {
        let text = "Too much is wrong to find by asking. Check that each face is in its place, and the right way up.";
        let contents =
            self.result("This is far from any real cube", text, self.inquiry.corrected(), vec![]);
        (contents, vec![self.repaint("primary")])
    }
}
