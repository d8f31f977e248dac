import reference from "virtual:fluxlab/reference";
import { Link } from "wouter";
import type { ReferenceMember, ReferenceType } from "../../../editor/declarations/api.ts";
import { links } from "../../links.ts";
import { Prose } from "../../Prose.tsx";
import type { Params } from "../../routes.tsx";
import { notFound } from "../../shell/ErrorPage.tsx";
import { GuidePage } from "../course/GuidePage.tsx";
import { Entry } from "./Entry.tsx";
import "./ReferencePage.css";

const MOST_USED = ["Mono", "Flux", "WebClient", "Retry", "Schedulers", "Sinks"];

export function page(params: Params) {
  if (!params.type) return <Index />;
  const type = reference.find(({ name }) => name === params.type) ?? notFound("class");
  if (!params.member) return <TypePage key={type.name} type={type} />;
  const member = type.members.find(({ name }) => name === params.member) ?? notFound("method");
  return <MemberPage key={`${type.name}.${member.name}`} type={type} member={member} />;
}

function Index() {
  const groups = [...new Set(reference.map(({ group }) => group))];
  const mostUsed = MOST_USED.flatMap((wanted) => reference.filter(({ name }) => name === wanted));
  return (
    <GuidePage
      title="Reference"
      lead="The classes and operators that run here. Each operator has an example that you can edit, with its diagram."
    >
      <Definitions entries={mostUsed} linkTo={(name) => links.reference(name)} />
      {groups.map((group) => (
        <section key={group} className="reference-section stack">
          <h2>{group}</h2>
          <Names
            entries={reference.filter((type) => type.group === group)}
            linkTo={(name) => links.reference(name)}
          />
        </section>
      ))}
    </GuidePage>
  );
}

function TypePage({ type }: { type: ReferenceType }) {
  const topics = [...new Set(type.members.map(({ topic }) => topic))];
  const parent = reference.find(({ name }) => name === type.parent);
  const lead = parent && (
    <>
      Extends <Link to={links.reference(parent.name)}>{parent.name}</Link>.
    </>
  );
  return (
    <GuidePage title={type.name} lead={lead}>
      <Entry entry={type} place={`reference/${type.name}`} />
      {topics.map((topic) => (
        <section key={topic} className="reference-section stack">
          <h2>{topic}</h2>
          <Definitions
            entries={type.members.filter((member) => member.topic === topic)}
            linkTo={(name) => links.reference(type.name, name)}
          />
        </section>
      ))}
    </GuidePage>
  );
}

function MemberPage({ type, member }: { type: ReferenceType; member: ReferenceMember }) {
  const related = type.members.filter((other) => other !== member && other.topic === member.topic);
  return (
    <GuidePage title={`${type.name}.${member.name}`}>
      <Entry entry={member} place={`reference/${type.name}/${member.name}`} />
      <section className="reference-section stack">
        <h2>
          More of <Link to={links.reference(type.name)}>{type.name}</Link>
        </h2>
        <Names entries={related} linkTo={(name) => links.reference(type.name, name)} />
      </section>
    </GuidePage>
  );
}

interface ListProps {
  entries: { name: string; doc: string }[];
  linkTo: (name: string) => string;
}

function Definitions({ entries, linkTo }: ListProps) {
  return (
    <dl className="reference-definitions card">
      {entries.map(({ name, doc }) => (
        <div key={name}>
          <dt>
            <Link to={linkTo(name)}>{name}</Link>
          </dt>
          <dd>
            <Prose text={doc} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Names({ entries, linkTo }: ListProps) {
  return (
    <ul className="reference-names bare-list">
      {entries.map(({ name }) => (
        <li key={name}>
          <Link to={linkTo(name)}>{name}</Link>
        </li>
      ))}
    </ul>
  );
}
